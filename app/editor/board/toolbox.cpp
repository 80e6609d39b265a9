#include "app/editor/board/toolbox.h"

#include "app/editor/board/tools.h"
#include "app/editor/widgets.h"

namespace popsmith {

Toolbox::Toolbox(Canvas& canvas, BoardView& view) : canvas_(canvas), view_(view) {
    using std::make_unique;
    const QString painting = tr("The left button paints, and the right button erases.");
    const QString selecting =
        tr("Shift adds to the selection, Ctrl takes away, and Esc clears it.");
    QAction* brush = add(make_unique<PaintTool>(canvas, Reach::trail), "brush", tr("&Brush"),
                         Qt::Key_B, painting);
    add(make_unique<PaintTool>(canvas, Reach::trail, true), "eraser", tr("&Eraser"), Qt::Key_E,
        tr("Drag to erase."));
    const QList<QAction*> inkers{
        brush,
        add(make_unique<PaintTool>(canvas, Reach::group), "fill", tr("&Fill"), Qt::Key_F, painting),
        add(make_unique<PaintTool>(canvas, Reach::line), "line", tr("&Line"), Qt::Key_L, painting),
        add(make_unique<PaintTool>(canvas, Reach::rectangle), "rectangle", tr("Rect&angle"),
            Qt::Key_P, painting)};
    add(make_unique<Eyedropper>(canvas), "eyedropper", tr("Eye&dropper"), Qt::Key_I,
        tr("Click a piece to paint with its colour."));
    stamp_ =
        add(make_unique<StampTool>(canvas), "stamp", tr("S&tamp"), Qt::Key_T,
            tr("Click to stamp. Drag with the right button to pick up a stamp; X and Y flip it."));
    add(make_unique<SelectTool>(canvas, Reach::rectangle), "select", tr("Select &Rectangle"),
        Qt::Key_R, selecting);
    add(make_unique<SelectTool>(canvas, Reach::group), "select-group", tr("Select &Group"),
        Qt::Key_W, selecting);
    add(make_unique<SelectTool>(canvas, Reach::colour), "select-colour", tr("Select &Colour"),
        Qt::Key_S, selecting);
    add(make_unique<MoveTool>(canvas), "move", tr("&Move"), Qt::Key_M,
        tr("Drag the selection, or a group. Crosses mark what would fall off the board."));
    mirror_ = command(this, "mirror", tr("Live M&irror"), Qt::SHIFT | Qt::Key_X,
                      [this] { canvas_.setMirrored(mirror_->isChecked()); });
    mirror_->setCheckable(true);
    brush->trigger();

    // With a selection, that is what the designer means to stamp.
    connect(stamp_, &QAction::triggered, this, [this] {
        if (!canvas_.selection().empty()) {
            canvas_.setStamp(withoutEmpties(patchOf(canvas_.board(), canvas_.selection())));
            canvas_.select({});
        }
    });
    connect(&canvas, &Canvas::inkChanged, this, [this, inkers] {
        if (!inkers.contains(group_.checkedAction())) {
            inkers.front()->trigger();
        }
    });
    connect(&canvas, &Canvas::changed, &view, &BoardView::refreshPreview);
    const auto showSelection = [this] {
        view_.setOverlay(Layer::selection, view_.board().isPreviewing()
                                               ? Overlay{}
                                               : Overlay::of(canvas_.selection(), Mark::selected));
    };
    connect(&canvas, &Canvas::selectionChanged, this, showSelection);
    connect(&view.board(), &BoardModel::shownChanged, this, showSelection);
}

void Toolbox::stampWith(Patch stamp) {
    canvas_.select({});
    canvas_.setStamp(std::move(stamp));
    stamp_->trigger();
}

QAction* Toolbox::add(std::unique_ptr<Tool> tool, const char* name, const QString& text,
                      Qt::Key key, const QString& hint) {
    Tool* added = tools_.emplace_back(std::move(tool)).get();
    QAction* action = command(this, name, text, key, [this, added] {
        view_.dismiss();
        view_.setTool(*added);
        Q_EMIT toolChosen();
    });
    action->setCheckable(true);
    action->setStatusTip(hint);
    return group_.addAction(action);
}

} // namespace popsmith
