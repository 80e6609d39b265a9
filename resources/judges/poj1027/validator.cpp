#include "../strict_input.h"

int main() {
    for (int games = readNumber(1, 1000000, '\n'); games > 0; --games) {
        for (int row = 0; row < 10; ++row) {
            for (int col = 0; col < 15; ++col) {
                readOneOf("RGB");
            }
            readLineEnd();
        }
        if (games > 1) {
            readLineEnd();
        }
    }
    require(isAtEnd(), "the end of the input");
    return validStatus;
}
