#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/design/chart_view.h"
#include "app/editor/task.h"
#include "solver/design/analysis.h"

#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>

namespace popsmith {

/// While it is on show, analyses the current level after each edit, and plots the result and the
/// pack's curve. `actions()` has its commands.
class DifficultyPanel : public QScrollArea {
    Q_OBJECT

public:
    DifficultyPanel(Document& document, BoardView& view);

    /// A dock behind another's tab counts as visible, so only the dock knows.
    void setWatched(bool watched);

private:
    void start();
    void showAnalysis();
    void showFirstMoves();
    void showCurve();
    /// False if that was cancelled.
    bool gradePack();
    void sortPack();

    Document& document_;
    BoardView& view_;
    bool watched_ = false;
    std::optional<Analysis> analysis_;
    QHash<Revision, std::optional<int>> difficulties_;
    QAction* apply_;
    QLabel* difficulty_;
    QLabel* summary_;
    QLabel* suggestions_;
    QCheckBox* marksMoves_;
    ChartView* wins_ = new ChartView;
    ChartView* scores_ = new ChartView;
    ChartView* curve_ = new ChartView;
    QTimer pause_;
    Task task_;
};

} // namespace popsmith
