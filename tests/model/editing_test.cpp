#include "model/editing/board_model.h"
#include "model/editing/pack_model.h"
#include "model/editing/properties_model.h"
#include "model/editing/queue_model.h"
#include "model/level/patch.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <QAbstractItemModelTester>

namespace popsmith::test {
namespace {

struct Models {
    Document document;
    BoardModel board{document};
    PackModel pack{document};
    QueueModel queue{document};
    PropertiesModel properties{document};

    Rows someRows(Random& random) const {
        Rows rows;
        for (int row = random.below(document.levelCount()); row < document.levelCount();
             row += 1 + random.below(3)) {
            rows.push_back(row);
        }
        return rows;
    }

    void editAtRandom(Random& random) {
        const QString text = QString::number(random.below(5));
        const Geometry size(board.geometry().grid(), 2 + random.below(3), 1 + random.below(4));
        const int place = random.below(document.levelCount() + 1);
        switch (random.below(14)) {
        case 0: document.insertLevels("", place, document.levelsAt(someRows(random))); break;
        case 1: document.removeLevels(someRows(random)); break;
        case 2: document.moveLevels(someRows(random), place); break;
        case 3: document.setCurrentIndex(place); break;
        case 4: pack.setData(pack.index(0), text, Qt::EditRole); break;
        case 5: board.submit(); break;
        case 6:
            document.editOnce(
                "", [&](Level& level) { level.board = resized(level.board, size).board; });
            break;
        case 7:
            queue.paint(random.below(queue.rowCount()),
                        random.below(2) == 0 ? Colour::none : colourAt(1));
            break;
        case 8:
            properties.setData(properties.index(random.below(3), random.below(2)), text,
                               Qt::EditRole);
            break;
        case 9: document.setAbout("", {.name = text.toStdString()}); break;
        case 10: document.undoStack().undo(); break;
        default:
            board.setData(board.index(random.below(4), random.below(4)),
                          QChar("ab."[random.below(3)]), Qt::EditRole);
        }
    }
};

TEST(Editing, AnyRunOfEditsUndoesToTheStartAndRedoesToTheEnd) {
    forManySeeds([](Random& random) {
        const Pack start{.levels = {randomLevel(random, Game::collapse, 4, 3),
                                    randomLevel(random, Game::shoot, 4, 3)}};
        Models models{Document(start)};
        std::list<QAbstractItemModelTester> testers;
        for (QAbstractItemModel* model : std::array<QAbstractItemModel*, 4>{
                 &models.board, &models.pack, &models.queue, &models.properties}) {
            testers.emplace_back(model, QAbstractItemModelTester::FailureReportingMode::Fatal);
        }
        for (int edit = 0; edit < 40; ++edit) {
            models.editAtRandom(random);
        }
        Document& document = models.document;
        const Pack end = document.pack();
        const int steps = document.undoStack().index();
        document.undoStack().setIndex(0);
        RC_ASSERT((document.pack() == start));
        RC_ASSERT(!document.isModified());
        document.undoStack().setIndex(steps);
        RC_ASSERT((document.pack() == end));
    });
}

TEST(Editing, CellsPaintedUpToASubmitAreOneStepAndNoChangeIsNone) {
    Document document({.levels = {levelFrom(R"({"game": "tap", "rows": ["a..", ".."]})")}});
    BoardModel board(document);
    EXPECT_TRUE(board.setData(board.index(0, 0), "a", Qt::EditRole));
    EXPECT_FALSE(board.setData(board.index(1, 2), "a", Qt::EditRole));
    EXPECT_FALSE(board.setData(board.index(0, 0), "A", Qt::EditRole));
    EXPECT_EQ(document.undoStack().count(), 0);

    board.setData(board.index(0, 1), "b", Qt::EditRole);
    board.setData(board.index(0, 2), "b", Qt::EditRole);
    board.submit();
    board.setData(board.index(1, 0), "c", Qt::EditRole);
    EXPECT_EQ(document.undoStack().count(), 2);
    EXPECT_EQ(document.currentLevel().board.rows(), (std::vector<std::string>{"abb", "c."}));
}

} // namespace
} // namespace popsmith::test
