#include "app/editor/board/clipboard_actions.h"

#include "app/editor/widgets.h"
#include "app/jobs/import_job.h"
#include "app/jobs/wording.h"
#include "model/formats/foreign_formats.h"
#include "model/formats/popsmith_format.h"
#include "model/level/shapes.h"

#include <QClipboard>
#include <QGuiApplication>

namespace popsmith {

ClipboardActions::ClipboardActions(Canvas& canvas, BoardView& view, Toolbox& toolbox,
                                   LevelListView& levels)
    : canvas_(canvas), view_(view), toolbox_(toolbox), levels_(levels) {
    QAction* remove = command(this, "erase", tr("&Erase Selection"), Qt::Key_Delete,
                              [this] { erase(tr("Erase")); });
    actions_ = {
        command(this, "cut", tr("Cu&t"), QKeySequence::Cut,
                [this] {
                    copy();
                    erase(tr("Cut"));
                }),
        command(this, "copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); }),
        command(this, "paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); }),
        remove,
        nullptr,
        command(this, "select-all", tr("Select &All"), QKeySequence::SelectAll,
                [this] {
                    if (levels_.hasFocus()) {
                        levels_.selectAll();
                    } else {
                        canvas_.select(allCells(canvas_.geometry()));
                    }
                }),
        command(this, "escape", tr("&Deselect, or Back to Editing"), Qt::Key_Escape, [this] {
            if (view_.board().isPreviewing()) {
                view_.dismiss();
            } else if (!view_.cancelDrag()) {
                canvas_.select({});
            }
            view_.setFocus();
        })};
    // With no selection, the key goes to the board's cursor or to the list of levels.
    remove->setEnabled(false);
    connect(&canvas, &Canvas::selectionChanged, this,
            [this, remove] { remove->setEnabled(!canvas_.selection().empty()); });
}

void ClipboardActions::copy() const {
    const std::string text =
        levels_.hasFocus()
            ? writePopsmith({.levels = canvas_.document().levelsAt(levels_.chosenRows())})
            : writeGrid(boardAround(canvas_.geometry().grid(),
                                    patchOf(view_.board().board(), canvas_.target())),
                        "\t");
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

void ClipboardActions::erase(const QString& description) {
    if (levels_.hasFocus()) {
        canvas_.document().removeLevels(levels_.chosenRows());
    } else if (!view_.board().isPreviewing()) {
        Board board = canvas_.board();
        put(patchOf(canvas_.target(), Colour::none), board);
        canvas_.setBoard(description, board);
    }
}

void ClipboardActions::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    Document& document = canvas_.document();
    try {
        const Imported read = readLevels(text);
        const std::vector<Level>& levels = read.pack.levels;
        if (read.format != Format::grid || levels.size() > 1 || levels_.hasFocus()) {
            document.insertLevels(tr("Paste Levels"), document.currentIndex() + 1,
                                  importText(text).pack.levels);
        } else if (levels[0].board.geometry() == canvas_.geometry()) {
            canvas_.setBoard(tr("Paste"), levels[0].board);
        } else {
            toolbox_.stampWith(piecesOn(levels[0].board));
        }
    } catch (const InputError& error) {
        showError(&view_, tr("Cannot Paste"), Wording::of(error, tr("The clipboard")));
    }
}

} // namespace popsmith
