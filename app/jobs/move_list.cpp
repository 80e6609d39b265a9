#include "app/jobs/move_list.h"

#include "model/level/input_error.h"

#include <QRegularExpression>

namespace popsmith {

Line movesNamedBy(const QString& list) {
    static const QRegularExpression nextMove(
        R"([\s;]*(\d{1,6})\s*,\s*(\d{1,6})(?:\s*,\s*([a-z]))?(?:[\s;]+|$))");
    const QString text = list.trimmed().toLower();
    Line line;
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match =
            nextMove.match(text, at, QRegularExpression::NormalMatch,
                           QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            throw InputError(Fault::badMoveList, {}, {list.toStdString()});
        }
        Move& move =
            line.emplace_back(Move{{match.captured(1).toInt() - 1, match.captured(2).toInt() - 1}});
        if (match.hasCaptured(3)) {
            move.colour = colourAt(match.captured(3).front().toLatin1() - 'a');
        }
        at = match.capturedEnd();
    }
    return line;
}

} // namespace popsmith
