#include "app/editor/shell/main_window.h"
#include "app/editor/shell/preferences.h"
#include "app/editor/widgets.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace popsmith {
namespace {

/// Adds a section to a menu or a toolbar; a null action parts it further.
template <class Bar>
void addSection(Bar& bar, const QList<QAction*>& actions) {
    if (!bar.actions().isEmpty()) {
        bar.addSeparator();
    }
    for (QAction* action : actions) {
        if (action != nullptr) {
            bar.addAction(action);
        } else {
            bar.addSeparator();
        }
    }
}

} // namespace

void MainWindow::addMenus() {
    QToolBar* toolbar = addToolBar(tr("Toolbar"));
    toolbar->setObjectName("toolbar");
    toolbar->setIconSize({22, 22});
    addFileMenu(*toolbar);
    addEditMenu(*toolbar);
    addSection(*menuBar()->addMenu(tr("&Tools")), toolbox_.actions());
    addSection(*toolbar, toolbox_.actions());
    addSection(*menuBar()->addMenu(tr("&Board")), boardActions_.actions());
    addSection(*toolbar, boardActions_.actions().first(2));
    addSection(*menuBar()->addMenu(tr("&Level")), pack_.actions());
    QMenu* play = menuBar()->addMenu(tr("&Play"));
    addSection(*play, play_.actions());
    addSection(*play, solver_.actions());
    QMenu* design = menuBar()->addMenu(tr("&Design"));
    addSection(*design, problems_.actions() + design_.actions());
    addSection(*design, difficulty_.actions());
    addViewMenu(*toolbar);
    addSection(*toolbar, {play_.playAction(), solver_.actions().front()});
    addActions(palette_.keyedActions());

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Popsmith"), this, [this] {
        QMessageBox::about(
            this, tr("About Popsmith"),
            tr("Popsmith %1\n\nA level editor and solver for bubble and collapse puzzles.")
                .arg(POPSMITH_VERSION));
    });
    // A hidden or floating dock's keys work all the same.
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        addActions(menu->actions());
    }
}

void MainWindow::addFileMenu(QToolBar& toolbar) {
    QAction* create =
        command(this, "new", tr("&New Pack..."), QKeySequence::New, [this] { files_.newPack(); });
    QAction* open = command(this, "open", tr("&Open..."), QKeySequence::Open,
                            [this] { files_.chooseAndOpen(); });
    QAction* save =
        command(this, "save", tr("&Save"), QKeySequence::Save, [this] { files_.save(); });
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions({create,
                      command(this, "new-window", tr("New &Window"),
                              Qt::CTRL | Qt::SHIFT | Qt::Key_N, [] { spawn(); }),
                      open});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this,
            [this, recent] { files_.fillWithRecentFiles(*recent); });
    menu->addAction(tr("Open Starter &Pack"), &files_, &FileActions::openStarterPack);
    addSection(*menu,
               {save, command(this, "save-as", tr("Save &As..."), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                              [this] { files_.saveAs(); })});
    const auto exportAs = [this](Format format) {
        files_.exportLevels(pack_.list().chosenRows(), format);
    };
    addSection(*menu,
               {command(this, "import", tr("&Import Levels..."), Qt::CTRL | Qt::Key_I,
                        [this] { files_.chooseAndImport(); }),
                command(this, "export", tr("&Export..."), Qt::CTRL | Qt::Key_E,
                        [=] { exportAs(Format::grid); }),
                command(this, "export-judge", tr("Export to a Ju&dge..."),
                        Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                        [=, this] {
                            const Geometry& geometry = canvas_.geometry();
                            const Format square = geometry.width() == geometry.height()
                                                      ? Format::popstar
                                                      : Format::poj1027;
                            exportAs(geometry.grid() == Grid::hex ? Format::hdu1547 : square);
                        }),
                judge_.recordAction()});
    addSection(
        *menu,
        {command(this, "close", tr("&Close Window"), Qt::CTRL | Qt::Key_W, [this] { close(); }),
         command(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, QApplication::closeAllWindows)});
    addSection(toolbar, {create, open, save});
}

void MainWindow::addEditMenu(QToolBar& toolbar) {
    QUndoStack& history = document_.undoStack();
    // In play, undo takes back a move, and the level's history is out of reach.
    QAction* undo = command(this, "undo", tr("&Undo"), QKeySequence::Undo, [this, &history] {
        view_.cancelDrag();
        play_.isPlaying() ? play_.takeBack() : history.undo();
    });
    QAction* redo = command(this, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                            [&history] { history.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto follow = [=, this, &history] {
        const bool plays = play_.isPlaying();
        undo->setEnabled(plays || history.canUndo());
        undo->setText(tr("&Undo %1").arg(plays ? tr("Last Move") : history.undoText()));
        redo->setEnabled(!plays && history.canRedo());
        redo->setText(tr("&Redo %1").arg(history.redoText()));
    };
    connect(&history, &QUndoStack::indexChanged, &play_, follow);
    connect(&play_, &PlayPanel::playingChanged, &play_, follow);
    follow();
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    addSection(*menu, {undo, redo});
    addSection(*menu, clipboard_.actions());
    addSection(toolbar, {undo, redo});
}

void MainWindow::addViewMenu(QToolBar& toolbar) {
    QAction* in =
        command(this, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, [this] { view_.zoomBy(1); });
    in->setShortcuts({in->shortcut(), Qt::CTRL | Qt::Key_Equal});
    const QList zooms{in,
                      command(this, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut,
                              [this] { view_.zoomBy(-1); }),
                      command(this, "zoom-fit", tr("Fit the &Board"), Qt::CTRL | Qt::Key_0,
                              [this] { view_.zoomToFit(); })};
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addSection(*menu, zooms);
    addSection(toolbar, zooms);
    addSection(*menu, lenses_.actions());
    menu->addSeparator();

    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (int number = 1; QDockWidget * dock : docks_) {
        panels->addAction(dock->windowTitle(), Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number++),
                          dock, [dock] {
                              dock->show();
                              dock->raise();
                              for (QWidget* control : dock->widget()->findChildren<QWidget*>()) {
                                  if (control->isVisible() && control->isEnabled() &&
                                      (control->focusPolicy() & Qt::TabFocus) != 0) {
                                      control->setFocus(Qt::TabFocusReason);
                                      break;
                                  }
                              }
                          });
    }
    addSection(*panels,
               {toolbar.toggleViewAction(), command(this, "reset-layout", tr("&Reset Layout"), {},
                                                    [this] { restoreState(firstLayout_); })});
    Preferences::addMenus(*menu, remakeAll);
}

} // namespace popsmith
