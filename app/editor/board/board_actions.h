#pragma once

#include "app/editor/board/toolbox.h"

namespace popsmith {

/// Edits to the selection or the whole board that a menu offers. Those that would push pieces off
/// the board show which, and ask.
class BoardActions : public QObject {
    Q_OBJECT

public:
    BoardActions(Canvas& canvas, BoardView& view, Toolbox& toolbox);

    /// A null one stands for a separator.
    const QList<QAction*>& actions() const { return actions_; }
    /// A game on the other grid takes the pieces along.
    void changeGame(Game game);

private:
    void flip(Flip flip);
    void resize();
    void recolour();
    void fillRandomly();
    bool mayLose(const QString& title, const std::vector<Cell>& lost);

    Canvas& canvas_;
    BoardView& view_;
    Toolbox& toolbox_;
    QList<QAction*> actions_;
};

} // namespace popsmith
