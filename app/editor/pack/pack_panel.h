#pragma once

#include "app/editor/pack/level_list_view.h"

namespace popsmith {

/// The list of levels, with its filter and all that can be done to it. `actions()` has the latter.
class PackPanel : public QWidget {
    Q_OBJECT

public:
    PackPanel(Document& document, Verdicts& verdicts);

    LevelListView& list() { return list_; }

private:
    void addLevel();
    void renamePack();

    Document& document_;
    LevelListView list_;
};

} // namespace popsmith
