#pragma once

#include "app/editor/task.h"
#include "model/editing/document.h"
#include "solver/design/check.h"

#include <QCache>

#include <deque>

namespace popsmith {

/// What is known so far of one revision of a level.
struct Standing {
    /// The searches that are done, each once the one before it is.
    enum class Stage : std::uint8_t { checked, scored, shortened, settled };

    Stage stage = Stage::checked;
    Check check;
    Solution best;
    Solution fewest;
};

/// Judges levels in the background, shortly after each edit: the current one in full, and others
/// briefly when they are asked about. Results are filed by revision, so none is ever stale.
class Verdicts : public QObject {
    Q_OBJECT

public:
    explicit Verdicts(Document& document);

    /// Null while nothing is known; `changed` follows when something is.
    const Standing* of(int index);
    /// The same, without asking for it.
    const Standing* known(int index) const { return known_[document_.revision(index)]; }
    const Standing* current() { return of(document_.currentIndex()); }
    /// Leaves the processor to a search that the designer is waiting for.
    void setPaused(bool paused);

Q_SIGNALS:
    void changed();

private:
    void startNext();
    void start(int index);

    Document& document_;
    QCache<Revision, Standing> known_{2000};
    /// The latest first.
    std::deque<int> asked_;
    Revision currentRevision_ = 0;
    bool paused_ = false;
    QTimer pause_;
    Task task_;
};

} // namespace popsmith
