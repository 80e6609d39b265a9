#include "app/editor/shell/main_window.h"

#include "app/editor/widgets.h"
#include "app/jobs/wording.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace popsmith {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

void bringForward(QDockWidget* dock) {
    dock->show();
    dock->raise();
}

} // namespace

MainWindow::MainWindow(std::shared_ptr<Workfile> file)
    : file_(file ? std::move(file) : std::make_shared<Workfile>(FileActions::starterPack())) {
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&notice_);
    column->addWidget(&verdictBar_);
    column->addWidget(&view_, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    setAcceptDrops(true);
    resize(QSize(1270, 820).boundedTo(screen()->availableSize() - QSize(10, 40)));
    addDocks();
    addMenus();
    addStatusBar();
    firstLayout_ = saveState();
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());

    connect(&rules_, &RulesPanel::gameChosen, &boardActions_, &BoardActions::changeGame);
    connect(&play_, &PlayPanel::solveRequested, &solver_, &SolverPanel::solveOn);
    connect(&play_, &PlayPanel::keepRequested, &solver_, &SolverPanel::keep);
    connect(&files_, &FileActions::aboutToUseDocument, &pack_.list(),
            &LevelListView::finishRenaming);
    connect(&files_, &FileActions::aboutToUseDocument, &rules_.notes(), &NotesPanel::finishTyping);
    connect(&document_, &Document::identityChanged, &view_, [this] { showTitle(); });
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, &view_, [this] { showTitle(); });
    showTitle();
    view_.setFocus();
}

void MainWindow::start(const QStringList& paths) {
    MainWindow* unused = &spawn();
    for (RecoveryFile& orphan : RecoveryFile::orphans()) {
        MainWindow& window = unused != nullptr ? *unused : spawn();
        unused = window.files_.offerRecovery(std::move(orphan)) ? nullptr : &window;
    }
    const QWidgetList recovered = QApplication::topLevelWidgets();
    for (const QString& path : paths) {
        const auto hasIt = [&](QWidget* widget) {
            const auto* window = qobject_cast<MainWindow*>(widget);
            return window != nullptr &&
                   window->document_.path() == QFileInfo(path).absoluteFilePath();
        };
        if (std::ranges::none_of(recovered, hasIt)) {
            (unused != nullptr ? *std::exchange(unused, nullptr) : spawn()).files_.open(path);
        }
    }
}

MainWindow& MainWindow::spawn(std::shared_ptr<Workfile> file) {
    auto* window = new MainWindow(std::move(file));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

void MainWindow::remakeAll() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* old = qobject_cast<MainWindow*>(widget); old != nullptr && old->isVisible()) {
            Q_EMIT old->files_.aboutToUseDocument();
            old->rememberLayout();
            spawn(old->file_);
            old->hide();
            if (old->testAttribute(Qt::WA_DeleteOnClose)) {
                old->deleteLater();
            }
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.offerToSave());
    rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that was dragged from does not wait on a question.
    QTimer::singleShot(0, &files_, [this, path = droppedFile(*event)] { files_.open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::addDocks() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addDock("palette-dock", tr("Palette"), palette_, Qt::LeftDockWidgetArea);
    QDockWidget* levels = addDock("levels-dock", tr("Levels"), pack_, Qt::LeftDockWidgetArea);
    QDockWidget* rules = addDock("rules-dock", tr("Rules"), rules_, Qt::RightDockWidgetArea);
    QDockWidget* solver = addDock("solver-dock", tr("Solver"), solver_, Qt::RightDockWidgetArea);
    QDockWidget* play = addDock("play-dock", tr("Play"), play_, Qt::RightDockWidgetArea);
    QDockWidget* problems =
        addDock("problems-dock", tr("Problems"), problems_, Qt::RightDockWidgetArea);
    QDockWidget* difficulty =
        addDock("difficulty-dock", tr("Difficulty"), difficulty_, Qt::RightDockWidgetArea);
    QDockWidget* judge = addDock("judge-dock", tr("Judge"), judge_, Qt::LeftDockWidgetArea);
    for (QDockWidget* dock : {solver, play, problems, difficulty}) {
        tabifyDockWidget(rules, dock);
    }
    connect(problems, &QDockWidget::visibilityChanged, &problems_, &ProblemsPanel::setWatched);
    connect(difficulty, &QDockWidget::visibilityChanged, &difficulty_,
            &DifficultyPanel::setWatched);
    connect(&problems_, &ProblemsPanel::wantsShowing, problems, [=] { bringForward(problems); });
    tabifyDockWidget(levels, judge);
    judge->hide();
    connect(judge_.recordAction(), &QAction::triggered, judge, [=] { bringForward(judge); });
    rules->raise();
    resizeDocks({levels, rules}, {236, 372}, Qt::Horizontal);

    connect(&solver_, &SolverPanel::wantsShowing, solver, [=] { bringForward(solver); });
    connect(&play_, &PlayPanel::playingChanged, play, [=](bool playing) {
        if (playing) {
            bringForward(play);
        }
    });
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget& content,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(&content);
    addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

void MainWindow::addStatusBar() {
    QLabel* hint = plainLabel("hint", toolbox_.hint());
    hint->setWordWrap(false);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* position = new QLabel;
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(position);
    connect(&board_, &BoardModel::shownChanged, hint, [=, this] {
        hint->setText(board_.isPreviewing() ? tr("Esc goes back to editing.") : toolbox_.hint());
    });
    connect(&toolbox_, &Toolbox::toolChosen, hint, [=, this] { hint->setText(toolbox_.hint()); });
    connect(&view_, &BoardView::pointedAt, position, [=, this](std::optional<Cell> cell) {
        const Colour colour = cell ? board_.board()[*cell] : Colour::none;
        position->setText(
            cell ? Wording::of(Move{*cell, isFilled(colour) ? std::optional(colour) : std::nullopt})
                 : QString());
    });
}

void MainWindow::rememberLayout() {
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
}

void MainWindow::showTitle() {
    QString name = document_.path().isEmpty() ? QString::fromStdString(document_.pack().about.name)
                                              : QFileInfo(document_.path()).fileName();
    // "[*]" is where Qt marks unsaved changes; doubled, it stands for itself.
    setWindowTitle((name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")) +
                   "[*] - Popsmith");
    setWindowModified(document_.isModified());
}

} // namespace popsmith
