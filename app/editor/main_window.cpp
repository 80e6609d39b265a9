#include "app/editor/main_window.h"

#include "app/editor/board_view.h"
#include "app/editor/level_list_view.h"
#include "app/editor/new_level_dialog.h"
#include "app/editor/paint_bar.h"
#include "app/editor/rules_panel.h"
#include "app/editor/solver_panel.h"
#include "app/jobs/solve_job.h"
#include "app/jobs/wording.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace popsmith {

MainWindow::MainWindow()
    : document_(FileActions::starterPack()), files_(document_, *this), boardModel_(document_),
      boardView_(new BoardView(boardModel_)), levelList_(new LevelListView(document_)),
      paintBar_(new PaintBar), solverPanel_(new SolverPanel(document_, boardModel_)) {
    setCentralWidget(boardView_);
    resize(1180, 800);
    addDocks();
    addMenus();
    problems_->setObjectName("problems");
    problems_->setTextFormat(Qt::PlainText);
    problems_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(problems_, 1);
    statusBar()->addPermanentWidget(position_);

    connect(paintBar_, &PaintBar::inkChanged, boardView_, &BoardView::setInk);
    connect(boardView_, &BoardView::editRequested, solverPanel_, &SolverPanel::leaveSolution);
    connect(boardView_, &BoardView::hovered, position_, [this](const QModelIndex& index) {
        position_->setText(index.isValid() ? Wording::of(Move{{index.row(), index.column()}})
                                           : QString());
    });
    connect(solverPanel_, &SolverPanel::cellPlayed, boardView_, [this](Cell cell) {
        boardView_->scrollTo(boardModel_.index(cell.row, cell.col), BoardView::EnsureVisible);
    });
    connect(&files_, &FileActions::aboutToUseDocument, levelList_, &LevelListView::finishRenaming);
    connect(&document_, &Document::currentPuzzleChanged, this, &MainWindow::showLevelState);
    connect(&document_, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    showTitle();
    showLevelState();
    boardView_->setFocus();
}

MainWindow::~MainWindow() {
    // The child widgets refer to this window's members, so they have to go first.
    document_.undoStack().disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete boardView_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.offerToSave());
}

void MainWindow::addDocks() {
    const auto addDock = [this](const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setFeatures(QDockWidget::DockWidgetMovable);
        dock->setWidget(content);
        addDockWidget(area, dock);
        return dock;
    };
    addDock(tr("Palette"), paintBar_, Qt::LeftDockWidgetArea);
    QDockWidget* levels = addDock(tr("Levels"), levelList_, Qt::LeftDockWidgetArea);
    addDock(tr("Rules"), new RulesPanel(document_), Qt::RightDockWidgetArea);
    QDockWidget* solver = addDock(tr("Solver"), solverPanel_, Qt::RightDockWidgetArea);
    resizeDocks({levels, solver}, {240, 310}, Qt::Horizontal);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* create =
        file->addAction(tr("&New Pack..."), QKeySequence::New, &files_, &FileActions::newPack);
    QAction* open =
        file->addAction(tr("&Open..."), QKeySequence::Open, &files_, &FileActions::chooseAndOpen);
    file->addAction(tr("Open Starter &Pack"), &files_, &FileActions::openStarterPack);
    QAction* save = file->addAction(tr("&Save"), QKeySequence::Save, &files_, &FileActions::save);
    file->addAction(tr("Save &As..."), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files_,
                    &FileActions::saveAs);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QAction* undo = document_.undoStack().createUndoAction(this);
    QAction* redo = document_.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Short, fixed labels keep the toolbar's buttons from moving under the pointer.
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(paintBar_->toolActions());

    QMenu* level = menuBar()->addMenu(tr("&Level"));
    QAction* add =
        level->addAction(tr("&Add Level..."), Qt::CTRL | Qt::Key_L, this, &MainWindow::addLevel);
    level->addAction(tr("&Rename Level"), Qt::Key_F2, this, [this] {
        levelList_->finishRenaming();
        levelList_->edit(levelList_->currentIndex());
    });
    QAction* remove =
        level->addAction(tr("&Delete Level"), &document_, &Document::removeCurrentLevel);
    connect(&document_, &Document::currentIndexChanged, this, [=, this] {
        add->setEnabled(document_.levelCount() < Pack::maxLevels);
        remove->setEnabled(document_.levelCount() > 1);
    });

    menuBar()->addMenu(tr("&Solver"))->addActions(solverPanel_->actions());

    QToolBar* toolbar = addToolBar(tr("Main"));
    toolbar->setMovable(false);
    toolbar->toggleViewAction()->setVisible(false);
    for (const QList<QAction*>& group :
         {QList{create, open, save}, QList{undo, redo}, QList{add, remove}}) {
        toolbar->addActions(group);
        toolbar->addSeparator();
    }
}

void MainWindow::addLevel() {
    const QString name = tr("Level %1").arg(document_.levelCount() + 1);
    if (auto level =
            NewLevelDialog::ask(tr("Add Level"), name, document_.currentLevel().rules.game, this)) {
        document_.addLevel(std::move(*level));
    }
}

void MainWindow::showTitle() {
    QString name = document_.path().isEmpty() ? QString::fromStdString(document_.pack().about.name)
                                              : QFileInfo(document_.path()).fileName();
    // "[*]" is where Qt marks unsaved changes; doubled, it stands for itself.
    setWindowTitle(tr("%1[*] - Popsmith")
                       .arg(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")));
    setWindowModified(document_.isModified());
}

void MainWindow::showLevelState() {
    const Level& level = document_.currentLevel();
    QStringList messages;
    std::vector<Cell> cells;
    for (const Problem& problem : problemsInPack(level, document_.pack().about)) {
        messages << Wording::of(problem);
        cells.insert(cells.end(), problem.cells.begin(), problem.cells.end());
    }
    problems_->setText(messages.isEmpty()
                           ? tr("The left button paints, and the right button erases.")
                           : messages.join(' '));
    boardModel_.markProblems(cells);
    paintBar_->setGrid(level.board.geometry().grid());
}

} // namespace popsmith
