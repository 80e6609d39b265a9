#pragma once

#include "app/editor/file_actions.h"
#include "model/editing/board_model.h"

#include <QLabel>
#include <QMainWindow>

namespace popsmith {

class BoardView;
class LevelListView;
class PaintBar;
class SolverPanel;

/// Puts the editor's parts around one document, which starts as the starter pack.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    FileActions& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks();
    void addMenus();
    void addLevel();
    void showTitle();
    void showLevelState();

    Document document_;
    FileActions files_;
    BoardModel boardModel_;
    BoardView* boardView_;
    LevelListView* levelList_;
    PaintBar* paintBar_;
    SolverPanel* solverPanel_;
    QLabel* problems_ = new QLabel;
    QLabel* position_ = new QLabel;
};

} // namespace popsmith
