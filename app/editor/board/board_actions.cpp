#include "app/editor/board/board_actions.h"

#include "app/editor/board/resize_dialog.h"
#include "app/editor/icons.h"
#include "app/editor/widgets.h"
#include "model/level/random.h"
#include "solver/graph/gravity.h"

#include <QPushButton>
#include <QRandomGenerator>

namespace popsmith {
namespace {

QComboBox* colourBox(const char* name, Grid grid, Colour chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (int index = 0; index < maxColours; ++index) {
        box->addItem(pieceIcon(grid, colourAt(index)), QChar(letterOf(colourAt(index))));
    }
    box->setCurrentIndex(indexOf(chosen));
    return box;
}

} // namespace

BoardActions::BoardActions(Canvas& canvas, BoardView& view, Toolbox& toolbox)
    : canvas_(canvas), view_(view), toolbox_(toolbox) {
    const auto toRest = [this](const QString& description) {
        return [this, description] { canvas_.setBoard(description, atRest(canvas_.board())); };
    };
    QAction* settle = command(this, "settle", tr("&Settle"), Qt::Key_G, toRest(tr("Settle")));
    QAction* drop =
        command(this, "drop", tr("&Drop Floating"), Qt::Key_D, toRest(tr("Drop Floating")));
    actions_ = {
        command(this, "flip-horizontal", tr("Flip &Horizontally"), Qt::Key_X,
                [this] { flip(Flip::horizontal); }),
        command(this, "flip-vertical", tr("Flip &Vertically"), Qt::Key_Y,
                [this] { flip(Flip::vertical); }),
        command(this, "resize", tr("Resi&ze..."), Qt::CTRL | Qt::Key_R, [this] { resize(); }),
        nullptr,
        command(this, "recolour", tr("Replace or Swap &Colours..."), Qt::CTRL | Qt::Key_H,
                [this] { recolour(); }),
        command(this, "random-fill", tr("&Random Fill..."), Qt::SHIFT | Qt::Key_F,
                [this] { fillRandomly(); }),
        nullptr,
        settle,
        drop};
    const auto follow = [=, this] {
        settle->setEnabled(canvas_.geometry().grid() == Grid::square);
        drop->setEnabled(!settle->isEnabled());
    };
    connect(&canvas.document(), &Document::currentPuzzleChanged, this, follow);
    follow();
}

void BoardActions::changeGame(Game game) {
    const Geometry& old = canvas_.geometry();
    const Grid grid = gridOf(game);
    const Reshaped result = resized(
        canvas_.board(), {grid, std::max(old.width(), Geometry::minWidth(grid)), old.height()});
    if (mayLose(tr("Change Game"), result.lost)) {
        canvas_.document().editOnce(tr("Change Game"), [&](Level& level) {
            level.board = result.board;
            level.rules.game = game;
        });
    }
}

void BoardActions::flip(Flip flip) {
    const Grid grid = canvas_.geometry().grid();
    if (toolbox_.isStamping() && !canvas_.stamp().empty()) {
        canvas_.setStamp(flipped(grid, canvas_.stamp(), flip));
        return;
    }
    Patch before = patchOf(canvas_.board(), canvas_.target());
    if (canvas_.selection().empty() && grid == Grid::hex && flip == Flip::vertical) {
        before = withoutEmpties(before); // The bubbles stay at the ceiling, above the empty rows.
    }
    const Patch after = flipped(grid, before, flip);
    if (const Reshaped result = relocated(canvas_.board(), before, after);
        mayLose(tr("Flip"), result.lost)) {
        canvas_.setBoard(tr("Flip"), result.board);
        if (!canvas_.selection().empty()) {
            canvas_.select(cellsOf(after));
        }
    }
}

void BoardActions::resize() {
    view_.dismiss();
    ResizeDialog dialog(canvas_.board(), &view_);
    connect(&dialog, &ResizeDialog::wouldLose, this, [this](const std::vector<Cell>& lost) {
        view_.setOverlay(Layer::warning, Overlay::of(lost, Mark::lost));
    });
    const bool accepted = dialog.askBeside(view_);
    view_.setOverlay(Layer::warning, {});
    if (accepted) {
        canvas_.setBoard(tr("Resize"), dialog.outcome().board);
    }
}

void BoardActions::recolour() {
    const Grid grid = canvas_.geometry().grid();
    FormDialog dialog(tr("Replace or Swap Colours"), &view_);
    const QComboBox* fromBox = dialog.add(tr("&Replace:"), colourBox("from", grid, canvas_.ink()));
    const QComboBox* toBox = dialog.add(
        tr("&With:"), colourBox("to", grid, colourAt((indexOf(canvas_.ink()) + 1) % maxColours)));
    const QCheckBox* swaps = dialog.add({}, checkBox("swap", tr("&Swap the two")));
    if (!dialog.ask()) {
        return;
    }
    const Colour from = colourAt(fromBox->currentIndex());
    const Colour to = colourAt(toBox->currentIndex());
    const auto change = [&](Colour& colour) {
        if (colour == from || (swaps->isChecked() && colour == to)) {
            colour = colour == from ? to : from;
        }
    };
    canvas_.document().editOnce(tr("Change Colours"), [&](Level& level) {
        for (const Cell cell : canvas_.target()) {
            change(level.board[cell]);
        }
        if (canvas_.selection().empty()) {
            forEachShotColour(level, change);
        }
    });
}

void BoardActions::fillRandomly() {
    const auto inUse = static_cast<int>(coloursIn(canvas_.board().colourCounts()).size());
    FormDialog dialog(tr("Random Fill"), &view_);
    const QSpinBox* colours =
        dialog.add(tr("&Colours:"), numberBox("colours", 1, maxColours, std::max(inUse, 4)));
    const QCheckBox* keeps = dialog.add({}, checkBox("only-empty", tr("Only &empty cells")));
    if (!dialog.ask()) {
        return;
    }
    // Shots need the lower half to come through.
    const bool shoots = canvas_.document().currentLevel().rules.game == Game::shoot;
    const int height = canvas_.geometry().height();
    const int rows = shoots && canvas_.selection().empty() ? (height + 1) / 2 : height;
    Random random(QRandomGenerator::global()->generate64());
    Patch patch;
    for (const Cell cell : canvas_.target()) {
        if (cell.row < rows) {
            patch.push_back({cell, colourAt(random.below(colours->value()))});
        }
    }
    patch = canvas_.asPainted(std::move(patch));
    Board board = canvas_.board();
    std::erase_if(patch, [&](const Piece& piece) {
        return keeps->isChecked() && isFilled(board[piece.cell]);
    });
    put(patch, board);
    canvas_.setBoard(tr("Random Fill"), board);
}

bool BoardActions::mayLose(const QString& title, const std::vector<Cell>& lost) {
    view_.dismiss();
    view_.setOverlay(Layer::warning, Overlay::of(lost, Mark::lost));
    FormDialog dialog(title, &view_);
    dialog.form().addRow(plainLabel("warning", ResizeDialog::lossWarning(lost)));
    dialog.okButton().setText(tr("&Remove Them"));
    const bool may = lost.empty() || dialog.askBeside(view_);
    view_.setOverlay(Layer::warning, {});
    return may;
}

} // namespace popsmith
