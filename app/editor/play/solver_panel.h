#pragma once

#include "app/editor/pack/verdicts.h"
#include "app/editor/play/replay_panel.h"
#include "app/jobs/play_session.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QProgressBar>

namespace popsmith {

/// Solves the current level, replays the line, and keeps it as the level's solution. An edit to
/// the level discards the result, so what is shown is never stale. `actions()` has its commands.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    SolverPanel(Document& document, BoardView& view, Verdicts& verdicts);

    void solveOn(const PlaySession& session);
    /// Stores a line that may stand as the current level's solution.
    void keep(const Line& line);

Q_SIGNALS:
    /// There is something here to look at.
    void wantsShowing();

private:
    struct Report {
        QStringList text;
        std::shared_ptr<const Playback> playback;
        bool canKeep = false;
        int firstStep = 0;
    };
    using Search = std::function<Solution(const SolveOptions&, const SolveObserver&)>;

    void layOut();
    void solve(Search search, int movesPlayed);
    void replayStored();
    void showReport(const Report& report);
    void showStored();

    Document& document_;
    Verdicts& verdicts_;
    ReplayPanel* replay_;
    QAction* solve_;
    QAction* stop_;
    QAction* keep_;
    QAction* replayStored_;
    QAction* forget_;
    QComboBox* goal_;
    QDoubleSpinBox* seconds_ = new QDoubleSpinBox;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* verdict_;
    QLabel* stored_;
    Task task_;
};

} // namespace popsmith
