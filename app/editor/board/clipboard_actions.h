#pragma once

#include "app/editor/board/toolbox.h"
#include "app/editor/pack/level_list_view.h"

namespace popsmith {

/// Cut, copy, paste and select, for cells or, while their list has the focus, for levels. The
/// clipboard holds plain text: a grid for cells, and a level file for levels.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Canvas& canvas, BoardView& view, Toolbox& toolbox, LevelListView& levels);

    const QList<QAction*>& actions() const { return actions_; }

private:
    void copy() const;
    void erase(const QString& description);
    void paste();

    Canvas& canvas_;
    BoardView& view_;
    Toolbox& toolbox_;
    LevelListView& levels_;
    QList<QAction*> actions_;
};

} // namespace popsmith
