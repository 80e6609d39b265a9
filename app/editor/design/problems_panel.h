#pragma once

#include "app/editor/design/design_actions.h"
#include "app/editor/pack/verdicts.h"

#include <QListWidget>

namespace popsmith {

/// Lists the problems of the current level, and after a check those of the whole pack. A click
/// goes to the cause, and a button offers the fix. `actions()` has its commands.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Canvas& canvas, BoardView& view, Verdicts& verdicts, DesignActions& design);

    /// The list is kept current only while it is on show.
    void setWatched(bool watched);

Q_SIGNALS:
    void wantsShowing();

private:
    struct Entry {
        int index;
        /// Nothing for a level that was not shown to be winnable.
        std::optional<Problem> problem;

        bool operator==(const Entry&) const = default;
    };
    struct Fix {
        QString label;
        std::function<void()> apply;
    };

    void checkAll();
    /// The latest that is known of a level as it is now.
    const Check* checkOf(int index) const;
    std::vector<Entry> currentEntries() const;
    void refresh();
    void goTo(int row);
    Fix fixFor(const Entry& entry);

    Canvas& canvas_;
    Document& document_;
    BoardView& view_;
    Verdicts& verdicts_;
    DesignActions& design_;
    /// From the last check of the pack.
    QHash<Revision, Check> checked_;
    std::vector<Entry> entries_;
    bool watched_ = false;
    QListWidget list_;
    QLabel* summary_;
    QAction* fix_;
    QTimer pause_;
};

} // namespace popsmith
