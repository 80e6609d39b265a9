#include "app/jobs/wording.h"

namespace popsmith {

QString Wording::cause(Fault fault) {
    switch (fault) {
    case Fault::cannotRead: return tr("cannot be read: %1");
    case Fault::cannotWrite: return tr("cannot be saved: %1");
    case Fault::fileTooLarge: return tr("a file may have at most %1 MiB");
    case Fault::notUtf8: return tr("this is not Unicode text; save it with the encoding UTF-8");
    case Fault::emptyFile: return tr("the file is empty");
    case Fault::badJson: return tr("this is not valid JSON: %1");
    case Fault::nestedTooDeep: return tr("JSON may be nested at most %1 deep");
    case Fault::duplicateKey: return tr("the key \"%1\" is given twice");
    case Fault::notAPack: return tr("this is not a Popsmith pack: it has no \"popsmith\" key");
    case Fault::newerVersion:
        return tr("the file has format version %1, and this Popsmith reads up to version %2");
    case Fault::missingKey: return tr("the key \"%1\" is missing");
    case Fault::expectedObject: return tr("expected an object in { }, but found %1");
    case Fault::expectedList: return tr("expected a list in [ ], but found %1");
    case Fault::expectedText: return tr("expected text in quotes, but found %1");
    case Fault::expectedBoolean: return tr("expected true or false, but found %1");
    case Fault::expectedInteger: return tr("expected a whole number from %2 to %3, but found %1");
    case Fault::expectedOneOf: return tr("expected one of %2, but found %1");
    case Fault::expectedColours: return tr("expected one or more letters a-z, but found %1");
    case Fault::expectedColour: return tr("expected one letter a-z, but found %1");
    case Fault::expectedStars: return tr("expected three scores");
    case Fault::noLevels: return tr("the pack has no levels");
    case Fault::tooManyLevels: return tr("a pack may have at most %1 levels");
    case Fault::noRows: return tr("the board has no rows");
    case Fault::boardTooLarge: return tr("a board may have at most %1 rows and %1 columns");
    case Fault::boardTooNarrow: return tr("row 1 is too short: its least length is %1");
    case Fault::rowLength: return tr("row %1 has length %2, but should have length %3");
    case Fault::badCell: return tr("row %1, column %2 is \"%3\", but a cell is one of: %4");
    case Fault::endsEarly: return tr("the input ends before the case does");
    case Fault::extraInput: return tr("found \"%1\" after the last game that the count allows");
    case Fault::noSuchLevel: return tr("there is no level %1; the last is level %2");
    case Fault::badMoveList:
        return tr(R"("%1" is not a list of moves such as "3,4 5,1", or "3,4,a" for a shot)");
    case Fault::illegalOpening: return tr("move %1 of the opening is not legal");
    case Fault::badShard: return tr("\"%1\" is not a shard such as 2/8");
    case Fault::notLevels: return tr("this holds no levels that can be read");
    case Fault::ambiguousFormat:
        return tr("this could be any of the formats %1; choose one (--from)");
    case Fault::ambiguousZero:
        return tr("with 0 as an empty cell the board is not valid, so 0 may be a colour; choose "
                  "(--zero empty or --zero colour)");
    case Fault::gameOfOtherGrid: return tr("the game %1 is played on the other grid");
    case Fault::rowsMissing: return tr("the last level has %1 rows, but should have %2");
    case Fault::notAGameId: return tr("\"%1\" is not a game ID such as 2x1c3s2:1,1");
    case Fault::cellCount: return tr("the data does not hold exactly the %1 cells of its size");
    case Fault::badXml: return tr("this is not valid XML: %1");
    case Fault::tiledOrientation:
        return tr("the map is \"%1\", but only orthogonal and hexagonal maps can be read");
    case Fault::tiledStagger:
        return tr(
            R"(the map's stagger axis is "%1" and its index "%2", but they must be y and odd)");
    case Fault::noTileLayer: return tr("the map has no tile layer");
    case Fault::severalTileLayers:
        return tr(R"(the map has several tile layers, "%1" and "%2"; merge them into one)");
    case Fault::paintedPadding:
        return tr(
            "row %1, column %2 is painted, but is only padding: short hex rows have one cell less");
    case Fault::tooManyColours: return tr("it has %1 colours, and the limit is %2");
    case Fault::cannotHoldGame: return tr("the format cannot hold the game %1");
    case Fault::cannotHoldSize: return tr("the board is %1 × %2, but the format needs %3");
    case Fault::cannotHoldColour: return tr("it has colour %1, but the format's colours end at %2");
    case Fault::cannotHoldRow: return tr("row %1 has bubbles, but the format's rows end at %2");
    case Fault::cannotHoldEmpty: return tr("the format cannot hold an empty board");
    case Fault::cannotHoldGaps: return tr("it has empty cells, but the format needs a full board");
    case Fault::cannotHoldFloating:
        return tr("the format cannot hold floating bubbles, such as at row %1, column %2");
    case Fault::moveOffBoard: return tr("the move at row %1, column %2 is off the board");
    case Fault::burstsNeedHex: return tr("only hdu1547 takes a case for every burst");
    case Fault::tooManySteps: return tr("its %1 moves are too many for one picture");
    case Fault::wouldReplaceSource:
        return tr("this is the file that the levels came from; choose another name");
    case Fault::tooLargeForBots:
        return tr("bots play boards of up to 32 × 32, or on hex of about 1,000 cells");
    case Fault::noLevelFound:
        return tr(
            "no such level that can be cleared was found; try fewer colours or a larger board");
    case Fault::tooFewLevelsFound: return tr("only %1 different levels of this kind were found");
    case Fault::difficultyOutOfReach:
        return tr("levels of this game, size and colours reached difficulties from %1 to %2 only");
    case Fault::resultOfAnotherPack:
        return tr("this result is not for the level as the pack has it");
    case Fault::wordsWithoutBoard: return tr("\"%1\" is no row of cells, and no board follows it");
    case Fault::badLevelList: return tr("\"%1\" is not a list of levels such as 3,7-9");
    }
    return {};
}

QString Wording::of(const InputError& error, const QString& file) {
    const Place& place = error.place();
    QStringList where;
    for (const auto& [number, label] :
         {std::pair(place.level, tr("level %1")), std::pair(place.judgeCase, tr("case %1")),
          std::pair(place.line, tr("line %1")), std::pair(place.column, tr("column %1"))}) {
        if (number > 0) {
            where << label.arg(number);
        }
    }
    if (!place.key.empty()) {
        where << QString::fromStdString(place.key);
    }
    // One pass over the sentence, so that a "%1" in the user's own text stays as it is.
    const QStringList pieces = cause(error.fault()).split('%');
    QString why = pieces.front();
    for (const QString& piece : pieces.sliced(1)) {
        why += QString::fromStdString(error.arguments().at(piece.front().digitValue() - 1));
        why += piece.sliced(1);
    }
    QStringList parts{file, where.join(tr(", ")), why};
    parts.removeAll(QString());
    return parts.join(tr(": "));
}

} // namespace popsmith
