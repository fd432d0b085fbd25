/*
 * This is a solution to THUPC 2019 Duck Chess with ten mistakes that can be switched on.
 * A model wrote this file from the rules, without a look at the tester.
 *
 * The solution is right when no switch is defined. Each switch plants one independent mistake:
 *
 *     gcc -O2 -Wall -Wextra -DDUCK_ONE_LEG wrong_solutions.c
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 10, COLUMNS = 9, MAX_PIECES = 32 };

typedef enum { RED, BLUE } Side;
typedef enum { CAPTAIN, GUARD, ELEPHANT, HORSE, CAR, DUCK, SOLDIER } Kind;

typedef struct {
    int x, y;
} Square;

typedef struct {
    Side side;
    Kind kind;
    Square square;
    bool captured;
} Piece;

static const char *const SIDE_NAMES[] = {"red", "blue"};
static const char *const KIND_NAMES[] = {
    "captain", "guard", "elephant", "horse", "car", "duck", "soldier",
};

/* The first four steps are the captain's, the last four the guard's, and all the soldier's. */
static const Square STEPS[8] = {
    {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1},
};

static Piece pieces[MAX_PIECES];
static int piece_count;
static Piece *board[ROWS][COLUMNS];
static Square captain_square[2];
static Side turn = RED;
static bool game_over;

static Side opponent(Side side) {
    return side == RED ? BLUE : RED;
}

static int sign(int value) {
    return (value > 0) - (value < 0);
}

/* This places a red piece and its blue mirror image. */
static void place_pair(Kind kind, int x, int y) {
    for (Side side = RED; side <= BLUE; side++) {
        Square square = {side == RED ? x : ROWS - 1 - x, y};
        pieces[piece_count] = (Piece){side, kind, square, false};
        board[square.x][square.y] = &pieces[piece_count++];
        if (kind == CAPTAIN)
            captain_square[side] = square;
    }
}

static void set_up_board(void) {
    static const Kind back_row[COLUMNS] = {
        CAR, HORSE, ELEPHANT, GUARD, CAPTAIN, GUARD, ELEPHANT, HORSE, CAR,
    };
    for (int y = 0; y < COLUMNS; y++)
        place_pair(back_row[y], 0, y);
    place_pair(DUCK, 2, 0);
    place_pair(DUCK, 2, COLUMNS - 1);
    for (int y = 0; y < COLUMNS; y += 2)
        place_pair(SOLDIER, 3, y);
}

/* This tells whether the offset is one of the steps from first up to, but not including, end. */
static bool is_step(int dx, int dy, int first, int end) {
    for (int i = first; i < end; i++)
        if (STEPS[i].x == dx && STEPS[i].y == dy)
            return true;
    return false;
}

/* This tells whether an elephant, horse or duck may pass the square at the given offset. */
static bool leg_is_free(const Piece *piece, int dx, int dy) {
    const Piece *blocker = board[piece->square.x + dx][piece->square.y + dy];
#ifdef ENEMY_NEVER_BLOCKS_LEG
    /* Only a piece of the mover's own colour blocks a leg. */
    if (blocker && blocker->side != piece->side)
        return true;
#endif
    return !blocker;
}

static bool car_reaches(Square from, int dx, int dy) {
    if ((dx == 0) == (dy == 0))
        return false;
    int squares_between = abs(dx + dy) - 1;
#ifdef CAR_PATH_ONE_SHORT
    /* The path loop stops one square early, so a car jumps a piece just before its target. */
    squares_between--;
#endif
    for (int i = 1; i <= squares_between; i++)
        if (board[from.x + i * sign(dx)][from.y + i * sign(dy)])
            return false;
    return true;
}

static bool duck_reaches(const Piece *duck, int dx, int dy) {
    if (abs(dx * dy) != 6 || abs(dx) + abs(dy) != 5)
        return false;
    bool near_leg_free = leg_is_free(duck, dx - 2 * sign(dx), dy - 2 * sign(dy));
#ifdef DUCK_ONE_LEG
    /* The duck is treated like a horse, so only the leg next to it can be blocked. */
    return near_leg_free;
#else
    return near_leg_free && leg_is_free(duck, dx - sign(dx), dy - sign(dy));
#endif
}

/* This tells whether the piece can get to the target, whatever stands there. */
static bool reaches(const Piece *piece, Square target) {
    int dx = target.x - piece->square.x;
    int dy = target.y - piece->square.y;
    switch (piece->kind) {
    case CAPTAIN:
        return is_step(dx, dy, 0, 4);
    case GUARD:
        return is_step(dx, dy, 4, 8);
    case ELEPHANT:
        return abs(dx) == 2 && abs(dy) == 2 && leg_is_free(piece, dx / 2, dy / 2);
    case HORSE:
        return abs(dx * dy) == 2 && leg_is_free(piece, dx / 2, dy / 2);
    case CAR:
        return car_reaches(piece->square, dx, dy);
    case DUCK:
        return duck_reaches(piece, dx, dy);
    case SOLDIER:
#ifdef SOLDIER_SEVEN_STEPS
        /* The soldier's loop ends at 7 instead of 8, which loses the step (-1, -1). */
        return is_step(dx, dy, 0, 7);
#else
        return is_step(dx, dy, 0, 8);
#endif
    }
    return false;
}

/* This tells whether the side has a move that would capture the other side's captain. */
static bool gives_check(Side side) {
    for (int i = 0; i < piece_count; i++) {
        const Piece *piece = &pieces[i];
        bool can_attack = !piece->captured;
#ifdef CAPTURED_PIECE_CHECKS
        /* The check scan forgets the captured flag, so a piece attacks from where it fell. */
        can_attack = true;
#endif
#ifdef CAPTAIN_NEVER_CHECKS
        /* The check scan skips captains, as if two of them could never meet. */
        if (piece->kind == CAPTAIN)
            continue;
#endif
        if (can_attack && piece->side == side && reaches(piece, captain_square[opponent(side)]))
            return true;
    }
    return false;
}

static bool is_check(Side mover) {
    bool check = gives_check(mover) || gives_check(opponent(mover));
#ifdef CHECK_BY_MOVER_ONLY
    /* Only the mover's threats count, so moving into check or ignoring it goes unreported. */
    check = gives_check(mover);
#endif
#ifdef CHECK_AFTER_GAME_OVER
    /* The rule that a finished game is never in check is forgotten. */
    return check;
#else
    return check && !game_over;
#endif
}

static void print_piece(const Piece *piece) {
    if (piece)
        printf("%s %s;", SIDE_NAMES[piece->side], KIND_NAMES[piece->kind]);
    else
        printf("NA;");
}

/* This plays and reports a valid command, or returns false for an invalid one. */
static bool play(Square from, Square to) {
    Piece *mover = board[from.x][from.y];
    Piece *victim = board[to.x][to.y];
    if (game_over || !mover || mover->side != turn)
        return false;
#ifdef CAPTAIN_SQUARE_SET_EARLY
    /* The captain's square is saved before the move is validated, so a refusal leaves it wrong. */
    if (mover->kind == CAPTAIN)
        captain_square[turn] = to;
#endif
    if ((victim && victim->side == turn) || !reaches(mover, to)) {
#ifdef ILLEGAL_MOVE_LOSES_TURN
        /* A player who moves an own piece against the rules loses the turn. */
        turn = opponent(turn);
#endif
        return false;
    }

    board[from.x][from.y] = NULL;
    board[to.x][to.y] = mover;
    mover->square = to;
    if (mover->kind == CAPTAIN)
        captain_square[turn] = to;
    if (victim) {
        victim->captured = true;
        game_over = victim->kind == CAPTAIN;
    }

    print_piece(mover);
    print_piece(victim);
    printf("%s;%s\n", is_check(turn) ? "yes" : "no", game_over ? "yes" : "no");
    turn = opponent(turn);
    return true;
}

int main(void) {
    int commands;
    if (scanf("%d", &commands) != 1)
        return 1;
    set_up_board();
    while (commands-- > 0) {
        Square from, to;
        if (scanf("%d %d %d %d", &from.x, &from.y, &to.x, &to.y) != 4)
            return 1;
        if (!play(from, to))
            puts("Invalid command");
    }
    return 0;
}
