#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace popsmith {

/// Why input was refused. The comments list each fault's arguments; `app/jobs` words them.
enum class Fault : std::uint8_t {
    cannotRead,      // the system's reason
    cannotWrite,     // the system's reason
    fileTooLarge,    // the limit in MiB
    notUtf8,         //
    emptyFile,       //
    badJson,         // the parser's reason
    nestedTooDeep,   // the limit
    duplicateKey,    // the key
    notAPack,        //
    newerVersion,    // the file's version, ours
    missingKey,      // the key
    expectedObject,  // what was found
    expectedList,    // what was found
    expectedText,    // what was found
    expectedBoolean, // what was found
    expectedInteger, // what was found, the least and the most allowed
    expectedOneOf,   // what was found, the choices
    expectedColours, // what was found
    expectedColour,  // what was found
    expectedStars,   //
    noLevels,        //
    tooManyLevels,   // the limit
    noRows,          //
    boardTooLarge,   // the limit
    boardTooNarrow,  // the least width
    rowLength,       // the row, its length, the length expected
    badCell,         // the row, the column, the character, the characters allowed
    endsEarly,       //
    extraInput,      // what was found
    noSuchLevel,     // the number asked for, the number of levels
    badLevelList,    // the list
    badMoveList,     // the list
    illegalOpening,  // the move's number
    badShard,        // the text

    // Other programs' formats.
    notLevels,         //
    ambiguousFormat,   // the candidates
    ambiguousZero,     //
    gameOfOtherGrid,   // the game
    wordsWithoutBoard, // the words
    rowsMissing,       // the rows found, the rows expected
    notAGameId,        // what was found
    cellCount,         // the cells expected
    badXml,            // the parser's reason
    tiledOrientation,  // the orientation
    tiledStagger,      // the axis, the index
    noTileLayer,       //
    severalTileLayers, // the names of two
    paintedPadding,    // the row, the column
    tooManyColours,    // their number, the limit

    // Exports.
    cannotHoldGame,     // the game
    cannotHoldSize,     // the width, the height, the sizes allowed
    cannotHoldColour,   // the colour, the last allowed
    cannotHoldRow,      // the row, the last allowed
    cannotHoldEmpty,    //
    cannotHoldGaps,     //
    cannotHoldFloating, // the row, the column
    moveOffBoard,       // the row, the column
    burstsNeedHex,      //
    tooManySteps,       // their number
    wouldReplaceSource, //

    // Design.
    tooLargeForBots,      //
    noLevelFound,         //
    tooFewLevelsFound,    // their number
    difficultyOutOfReach, // the least and the most that were reached
    resultOfAnotherPack,  //
};

/// Where in its input a fault lies. Numbers count from 1, and 0 means that it is not known.
struct Place {
    int line = 0;
    int column = 0;
    int level = 0;
    int judgeCase = 0;
    /// The keys that lead to a JSON value, such as `goal.moves`.
    std::string key;
};

class InputError : public std::exception {
public:
    explicit InputError(Fault fault, Place place = {}, std::vector<std::string> arguments = {})
        : fault_(fault), place_(std::move(place)), arguments_(std::move(arguments)) {}

    Fault fault() const { return fault_; }
    const Place& place() const { return place_; }
    const std::vector<std::string>& arguments() const { return arguments_; }
    const char* what() const noexcept override { return "bad input"; }

private:
    Fault fault_;
    Place place_;
    std::vector<std::string> arguments_;
};

} // namespace popsmith
