#include "model/judge/token_reader.h"

#include <charconv>

namespace popsmith {
namespace {

constexpr int endOfInput = std::char_traits<char>::eof();
constexpr std::size_t longestWord = 4096;

bool isSpace(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

} // namespace

TokenReader::TokenReader(std::istream& input) : input_(input.rdbuf()) {
    for (const int byteOrderMark : {0xEF, 0xBB, 0xBF}) {
        if (input_->sgetc() == byteOrderMark) {
            input_->sbumpc();
        }
    }
}

bool TokenReader::beginCase() {
    ++place_.judgeCase;
    return skipSpace();
}

int TokenReader::integer(int least, int most) {
    const std::string& text = word();
    const char* last = text.data() + text.size();
    int value = 0;
    const auto [stop, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc() || stop != last || value < least || value > most) {
        fail(Fault::expectedInteger,
             {excerptOf(text), std::to_string(least), std::to_string(most)});
    }
    return value;
}

Board TokenReader::board(Geometry geometry, const Alphabet& alphabet) {
    Board board(geometry);
    for (int row = 0; row < geometry.height(); ++row) {
        readRow(board, row, word(), alphabet, place_);
    }
    return board;
}

void TokenReader::expectEnd() {
    place_.judgeCase = 0;
    if (skipSpace()) {
        fail(Fault::extraInput, {excerptOf(word())});
    }
}

void TokenReader::fail(Fault fault, std::vector<std::string> arguments) const {
    throw InputError(fault, place_, std::move(arguments));
}

bool TokenReader::skipSpace() {
    int character = input_->sgetc();
    for (; isSpace(character); character = input_->snextc()) {
        place_.line += character == '\n' ? 1 : 0;
    }
    return character != endOfInput;
}

const std::string& TokenReader::word() {
    const int lastLine = place_.line;
    if (!skipSpace()) {
        place_.line = lastLine;
        fail(Fault::endsEarly);
    }
    word_.clear();
    for (int character = input_->sgetc();
         character != endOfInput && !isSpace(character) && word_.size() < longestWord;
         character = input_->snextc()) {
        if (character == 0 || character >= 0xFE) { // Bytes of UTF-16, never of UTF-8.
            fail(Fault::notUtf8);
        }
        word_ += static_cast<char>(character);
    }
    return word_;
}

} // namespace popsmith
