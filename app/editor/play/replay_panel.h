#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/play/move_list_model.h"

#include <QListView>
#include <QSlider>
#include <QTimer>

namespace popsmith {

/// Steps the board through a line, by hand or by itself. `actions()` has its commands.
class ReplayPanel : public QWidget, private Tool {
    Q_OBJECT

public:
    explicit ReplayPanel(BoardView& view);

    const Playback* playback() const { return moves_.playback(); }
    /// Shows the board before move `step`. Null empties the panel.
    void load(std::shared_ptr<const Playback> playback, int step = 0);

private:
    /// A click on the board goes back to editing.
    void release(const Pointer& /*pointer*/) override { view_.dismiss(); }
    void dismissed() override;

    void showStep(int step);
    void stepBy(int steps);
    void setRunning(bool running);

    BoardView& view_;
    MoveListModel moves_;
    QListView list_;
    QSlider slider_{Qt::Horizontal};
    QAction* run_;
    QTimer clock_;
};

} // namespace popsmith
