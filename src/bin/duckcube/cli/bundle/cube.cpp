// HDU 3309, Roll The Cube, from duckcube (MIT licence). C++98.
//
// A* over the positions of both balls. The open cells are numbered with the two holes as 0 and 1,
// and a ball that drops stays on its hole's number. So a state is just a pair of numbers, the lower
// first, and (0,1) is the goal.
//
// On most mazes A* visits a few hundred states. A nearly empty room can mislead it into visiting
// almost all, at three times the cost of a breadth-first search. So that takes over if A* is slow.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

const int SIDE = 32, CELLS = SIDE * SIDE, KEYS = 4, HOLES = 2, WALL = -1;
const int ROW_STEP[KEYS] = {-1, 1, 0, 0}, COLUMN_STEP[KEYS] = {0, 0, -1, 1};

// No answer is this long, so it stands for infinity.
const int FAR = 2 * CELLS;
// The states that A* may visit, and what it returns if they are not enough.
const int BUDGET = 4000, OUT_OF_BUDGET = -1;

struct Cell {
    short row, column;
    short after[KEYS];     // Where a lone ball goes from here.
    short distance[HOLES]; // The presses that take a lone ball from here to each hole.
};

struct Pair {
    short low, high;
};

static Cell cells[CELLS];
static int cell_count;
static bool visited[CELLS * CELLS];

static Pair pair_of(short a, short b) {
    Pair pair = {std::min(a, b), std::max(a, b)};
    return pair;
}

static bool &is_visited(Pair pair) { return visited[pair.low * cell_count + pair.high]; }

// Two balls never share land: against a wall, such a press moves neither. To count those pairs as
// visited is the whole rule that balls block each other.
static void forget_visits() {
    std::memset(visited, 0, cell_count * cell_count);
    for (short cell = HOLES; cell < cell_count; cell++) is_visited(pair_of(cell, cell)) = true;
}

static Pair after_press(Pair pair, int key) {
    short first = pair.low < HOLES ? pair.low : cells[pair.low].after[key];
    return pair_of(first, cells[pair.high].after[key]);
}

// A bound on the presses that take ball `a` to hole 0 and ball `b` to hole 1. Each has to get
// there, and they must end up as far apart as the holes are. A press closes that gap only while a
// wall holds one ball, so it lowers the sum of both distances and the gap by at most 2.
static int bound(const Cell &a, const Cell &b) {
    int gap = std::abs(a.row - b.row - (cells[0].row - cells[1].row)) +
              std::abs(a.column - b.column - (cells[0].column - cells[1].column));
    int longer = std::max(a.distance[0], b.distance[1]);
    return std::max(longer, (a.distance[0] + b.distance[1] + gap) / 2);
}

// This is never too high, and a press changes it by at most 1. It is below FAR exactly when the
// maze has an answer, since the ball that is nearest to a hole can always go on.
static int estimate(Pair pair) {
    const Cell &a = cells[pair.low], &b = cells[pair.high];
    return std::min(bound(a, b), bound(b, a));
}

struct Waiting {
    Pair pair;
    int presses;
};

static int a_star(Pair start) {
    // A state waits under its presses plus its estimate. A press raises that total by 0, 1 or 2, so
    // three stacks do the work of a heap.
    static std::vector<Waiting> open[3];
    for (int stack = 0; stack < 3; stack++) open[stack].clear();
    forget_visits();

    int best = FAR, visits = 0;
    Waiting first = {start, 0};
    open[estimate(start) % 3].push_back(first);
    for (int total = estimate(start); total < best; total++) {
        std::vector<Waiting> &lowest = open[total % 3];
        while (!lowest.empty() && total < best) {
            Waiting from = lowest.back();
            lowest.pop_back();
            if (is_visited(from.pair)) continue;
            is_visited(from.pair) = true;
            if (++visits > BUDGET) return OUT_OF_BUDGET;

            for (int key = 0; key < KEYS; key++) {
                Waiting to = {after_press(from.pair, key), from.presses + 1};
                if (to.pair.low < HOLES) {
                    // A ball has dropped, and nothing can hinder the other on its way.
                    int last_walk = cells[to.pair.high].distance[1 - to.pair.low];
                    best = std::min(best, to.presses + last_walk);
                } else if (!is_visited(to.pair)) {
                    open[(to.presses + estimate(to.pair)) % 3].push_back(to);
                }
            }
        }
    }
    return best;
}

// The maze must have an answer.
static int breadth_first(Pair start) {
    static Pair queue[CELLS * CELLS / 2 + CELLS];
    forget_visits();
    queue[0] = start;
    is_visited(start) = true;

    int presses = 0;
    for (int head = 0, tail = 1; !is_visited(pair_of(0, 1)); presses++) {
        for (int end = tail; head < end; head++) {
            Pair from = queue[head];
            for (int key = 0; key < KEYS; key++) {
                // Whether a state is new is nearly random, so a branch on that would be slow.
                Pair to = after_press(from, key);
                queue[tail] = to;
                tail += !is_visited(to);
                is_visited(to) = true;
            }
        }
    }
    return presses;
}

static void measure_distances_to(short hole) {
    short queue[CELLS];
    queue[0] = hole;
    cells[hole].distance[hole] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        const Cell &from = cells[queue[head]];
        for (int key = 0; key < KEYS; key++) {
            short &distance = cells[from.after[key]].distance[hole];
            if (distance != FAR) continue;
            distance = static_cast<short>(from.distance[hole] + 1);
            queue[tail++] = from.after[key];
        }
    }
}

// Fills `cells`, and says whether there was a maze to read.
static bool read_maze(Pair &start) {
    int rows, columns;
    if (std::scanf("%d %d", &rows, &columns) != 2 || rows > SIDE || columns > SIDE) return false;

    short number[SIDE + 2][SIDE + 2];  // With a rim of wall.
    for (int row = 0; row < SIDE + 2; row++) std::fill_n(number[row], SIDE + 2, WALL);
    short balls[2], ball_count = 0, hole_count = 0, next_land = HOLES;
    for (short row = 1; row <= rows; row++) {
        char tiles[SIDE + 1];
        if (std::scanf("%32s", tiles) != 1) return false;
        for (short column = 1; column <= columns && tiles[column - 1]; column++) {
            char tile = tiles[column - 1];
            if (tile == '*') continue;
            short cell = tile == 'H' && hole_count < HOLES ? hole_count++ : next_land++;
            if (cell >= CELLS) return false;
            if (tile == 'B' && ball_count < 2) balls[ball_count++] = cell;
            number[row][column] = cell;
            cells[cell].row = row;
            cells[cell].column = column;
        }
    }
    if (hole_count < HOLES || ball_count < 2) return false;

    cell_count = next_land;
    for (short index = 0; index < cell_count; index++) {
        Cell &cell = cells[index];
        cell.distance[0] = cell.distance[1] = FAR;
        for (int key = 0; key < KEYS; key++) {
            short ahead = number[cell.row + ROW_STEP[key]][cell.column + COLUMN_STEP[key]];
            cell.after[key] = ahead == WALL ? index : ahead;
        }
    }
    start = pair_of(balls[0], balls[1]);
    return true;
}

int main() {
    int mazes;
    if (std::scanf("%d", &mazes) != 1) return 1;
    while (mazes-- > 0) {
        Pair start;
        if (!read_maze(start)) return 1;
        for (short hole = 0; hole < HOLES; hole++) measure_distances_to(hole);

        if (estimate(start) >= FAR) {
            std::puts("Sorry , sir , my poor program fails to get an answer.");
            continue;
        }
        int presses = a_star(start);
        std::printf("%d\n", presses == OUT_OF_BUDGET ? breadth_first(start) : presses);
    }
    return 0;
}
