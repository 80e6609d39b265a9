#include "../strict_input.h"

int main() {
    do {
        const int side = readNumber(1, 200, ' ');
        const int clicks = readNumber(1, 500, '\n');
        for (int cell = 1; cell <= side * side; ++cell) {
            readNumber(1, 7, cell % side == 0 ? '\n' : ' ');
        }
        for (int click = 0; click < clicks; ++click) {
            readNumber(1, side, ' ');
            readNumber(1, side, '\n');
        }
    } while (!isAtEnd());
    return validStatus;
}
