#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/task.h"
#include "app/jobs/play_session.h"

#include <QLabel>

namespace popsmith {

/// Lets the designer play a copy of the current level on the board. `actions()` has its commands.
class PlayPanel : public QWidget, private Tool {
    Q_OBJECT

public:
    PlayPanel(Document& document, BoardView& view);

    QAction* playAction() const { return play_; }
    bool isPlaying() const { return session_.has_value(); }
    void takeBack();

Q_SIGNALS:
    void playingChanged(bool playing);
    void solveRequested(const popsmith::PlaySession& session);
    void keepRequested(const popsmith::Line& line);

private:
    Overlay preview(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void dismissed() override;

    void start();
    void showGame();
    void showStanding();
    void showShots(const PlaySession& session);
    /// Searches on from here; with `showsMove`, the first move found is marked.
    void consult(SolveGoal goal, bool showsMove);
    QString opinionOn(const Solution& solution, bool showsMove) const;

    Document& document_;
    BoardView& view_;
    std::optional<PlaySession> session_;
    QAction* play_;
    QAction* takeBack_;
    QAction* restart_;
    QAction* hint_;
    QAction* ask_;
    QAction* solveOn_;
    QAction* keep_;
    QLabel* score_;
    QLabel* standing_;
    QLabel* shots_ = new QLabel;
    QLabel* advice_;
    Task task_;
};

} // namespace popsmith
