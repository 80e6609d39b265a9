// Reads standard input, and accepts nothing but the exact layout.
#include <cstdio>
#include <cstdlib>
#include <cstring>

constexpr int validStatus = 42;

inline void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "invalid input: expected %s\n", what);
        std::exit(validStatus + 1);
    }
}

inline bool isAtEnd() {
    return std::ungetc(std::getchar(), stdin) == EOF;
}

inline void readLineEnd() {
    require(std::getchar() == '\n', "the end of a line");
}

inline char readOneOf(const char* letters) {
    const int letter = std::getchar();
    require(letter > 0 && std::strchr(letters, letter) != nullptr, letters);
    return static_cast<char>(letter);
}

/// Also reads the character that must follow.
inline int readNumber(int least, int most, char after) {
    int value = readOneOf("0123456789") - '0';
    int next = std::getchar();
    for (; next >= '0' && next <= '9' && value > 0 && value <= most; next = std::getchar()) {
        value = 10 * value + next - '0';
    }
    require(value >= least && value <= most, "a number within its limits");
    require(next == after, "one space between numbers, and none at the end of a line");
    return value;
}
