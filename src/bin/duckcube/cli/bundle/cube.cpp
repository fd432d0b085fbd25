// HDU 3309, Roll The Cube, from duckcube (MIT licence). C++98.
//
// A breadth-first search over the positions of both balls. The open cells are numbered with the
// two holes as 0 and 1, and a ball that drops stays on its hole's number. So a state is just a
// pair of numbers, the lower first, and (0,1) is the goal.
#include <algorithm>
#include <cstdio>
#include <cstring>

const int SIDE = 32, CELLS = SIDE * SIDE, WALL = -1;
const int ROW_STEP[4] = {-1, 1, 0, 0}, COLUMN_STEP[4] = {0, 0, -1, 1};

struct Pair {
    short low, high;
};

static int number[SIDE + 2][SIDE + 2];  // With a rim of wall.
static short after[CELLS][4];           // By cell and key: where a lone ball goes.
static bool visited[CELLS][CELLS];
static Pair states[CELLS * CELLS / 2 + CELLS];

// The fewest presses from balls on `a` and `b`, or -1.
static int fewest_presses(int cells, short a, short b) {
    for (int cell = 0; cell < cells; cell++) {
        std::memset(visited[cell], 0, cells);
        // Two balls never share land: against a wall, such a press moves neither.
        visited[cell][cell] = cell >= 2;
    }
    Pair start = {std::min(a, b), std::max(a, b)};
    states[0] = start;
    visited[start.low][start.high] = true;
    for (int presses = 1, head = 0, tail = 1; head < tail; presses++) {
        for (int end = tail; head < end; head++) {
            Pair from = states[head];
            for (int key = 0; key < 4; key++) {
                short first = from.low < 2 ? from.low : after[from.low][key];
                short second = after[from.high][key];
                Pair to = {std::min(first, second), std::max(first, second)};
                if (visited[to.low][to.high]) continue;
                visited[to.low][to.high] = true;
                states[tail++] = to;
            }
        }
        if (visited[0][1]) return presses;
    }
    return -1;
}

int main() {
    int mazes = 0, rows, columns;
    if (std::scanf("%d", &mazes) != 1) return 1;
    while (mazes-- > 0 && std::scanf("%d %d", &rows, &columns) == 2) {
        if (rows > SIDE || columns > SIDE) return 1;
        for (int row = 0; row < SIDE + 2; row++) std::fill_n(number[row], SIDE + 2, WALL);
        int cells = 2, holes = 0, found = 0;
        short balls[2] = {0, 0};
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                char tile;
                // The space skips any blanks and line ends, CRLF too.
                if (std::scanf(" %c", &tile) != 1) return 1;
                if (tile == '*') continue;
                if (tile == 'B' && found < 2) balls[found++] = static_cast<short>(cells);
                number[row][column] = tile == 'H' && holes < 2 ? holes++ : cells++;
            }
        }
        if (holes < 2 || found < 2) return 1;
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                int cell = number[row][column];
                for (int key = 0; key < 4 && cell != WALL; key++) {
                    int ahead = number[row + ROW_STEP[key]][column + COLUMN_STEP[key]];
                    after[cell][key] = static_cast<short>(ahead == WALL ? cell : ahead);
                }
            }
        }
        int presses = fewest_presses(cells, balls[0], balls[1]);
        if (presses < 0) {
            std::puts("Sorry , sir , my poor program fails to get an answer.");
        } else {
            std::printf("%d\n", presses);
        }
    }
    return 0;
}
