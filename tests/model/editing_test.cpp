#include "model/editing/board_model.h"
#include "model/editing/pack_model.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <QAbstractItemModelTester>

namespace popsmith::test {
namespace {

TEST(Editing, AnyRunOfEditsUndoesToTheStartAndRedoesToTheEnd) {
    forManySeeds([](Random& random) {
        const auto anyLevel = [&] {
            return randomLevel(random, gameNames[random.below(3)].value, 4, 3);
        };
        const Pack start{.levels = {anyLevel(), anyLevel()}};
        Document document(start);
        BoardModel board(document);
        PackModel pack(document);
        constexpr auto fatal = QAbstractItemModelTester::FailureReportingMode::Fatal;
        const QAbstractItemModelTester boardTester(&board, fatal);
        const QAbstractItemModelTester packTester(&pack, fatal);
        for (int edit = 0; edit < 30; ++edit) {
            switch (random.below(10)) {
            case 0: document.addLevel(anyLevel()); break;
            case 1: document.removeCurrentLevel(); break;
            case 2: document.setCurrentIndex(random.below(document.levelCount())); break;
            case 3: pack.setData(pack.index(0), QString::number(edit), Qt::EditRole); break;
            case 4: board.submit(); break;
            default:
                board.setData(board.index(random.below(4), random.below(4)),
                              QChar("ab."[random.below(3)]), Qt::EditRole);
            }
        }
        const Pack end = document.pack();
        document.undoStack().setIndex(0);
        RC_ASSERT((document.pack() == start));
        RC_ASSERT(!document.isModified());
        document.undoStack().setIndex(document.undoStack().count());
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
