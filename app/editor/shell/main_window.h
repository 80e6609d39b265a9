#pragma once

#include "app/editor/board/board_actions.h"
#include "app/editor/board/clipboard_actions.h"
#include "app/editor/board/lenses.h"
#include "app/editor/board/palette_panel.h"
#include "app/editor/design/difficulty_panel.h"
#include "app/editor/design/problems_panel.h"
#include "app/editor/exchange/judge_panel.h"
#include "app/editor/pack/pack_panel.h"
#include "app/editor/pack/verdict_bar.h"
#include "app/editor/play/play_panel.h"
#include "app/editor/play/solver_panel.h"
#include "app/editor/rules/rules_panel.h"
#include "app/editor/shell/file_actions.h"

#include <QMainWindow>

namespace popsmith {

/// Puts the editor's parts around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no `file`, it has the starter pack.
    explicit MainWindow(std::shared_ptr<Workfile> file = {});

    /// Opens the program's first windows: on recovered work, on `paths`, or on the starter pack.
    static void start(const QStringList& paths);

    Document& document() { return document_; }
    FileActions& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// It deletes itself when it is closed.
    static MainWindow& spawn(std::shared_ptr<Workfile> file = {});
    /// Puts a new window in the place of each, in the language now chosen.
    static void remakeAll();

    void addDocks();
    QDockWidget* addDock(const char* name, const QString& title, QWidget& content,
                         Qt::DockWidgetArea area);
    void addStatusBar();
    void rememberLayout();
    void showTitle();

    // main_window_menus.cpp
    void addMenus();
    void addFileMenu(QToolBar& toolbar);
    void addEditMenu(QToolBar& toolbar);
    void addViewMenu(QToolBar& toolbar);

    // Each part stands after those that it uses.
    std::shared_ptr<Workfile> file_;
    Document& document_ = file_->document;
    NoticeBar notice_;
    FileActions files_{*file_, notice_, *this};
    Canvas canvas_{document_};
    BoardModel board_{document_};
    BoardView view_{board_};
    Verdicts verdicts_{document_};
    VerdictBar verdictBar_{document_, verdicts_};
    Toolbox toolbox_{canvas_, view_};
    Lenses lenses_{canvas_, view_};
    PalettePanel palette_{canvas_};
    PackPanel pack_{document_, verdicts_};
    BoardActions boardActions_{canvas_, view_, toolbox_};
    ClipboardActions clipboard_{canvas_, view_, toolbox_, pack_.list()};
    RulesPanel rules_{canvas_};
    SolverPanel solver_{document_, view_, verdicts_};
    PlayPanel play_{document_, view_};
    JudgePanel judge_{canvas_, view_};
    DesignActions design_{canvas_, view_};
    DifficultyPanel difficulty_{document_, view_};
    ProblemsPanel problems_{canvas_, view_, verdicts_, design_};

    QList<QDockWidget*> docks_;
    QByteArray firstLayout_;
};

} // namespace popsmith
