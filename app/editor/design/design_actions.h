#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/board/canvas.h"
#include "solver/design/generator.h"

namespace popsmith {

class FormDialog;

/// Generates, fills in and repairs levels, and writes the pack's report.
class DesignActions : public QObject {
    Q_OBJECT

public:
    DesignActions(Canvas& canvas, BoardView& view);

    const QList<QAction*>& actions() const { return actions_; }
    void fillIn();
    void repair();

private:
    void generateLevels();
    void writeReport();
    /// Adds the rows that both ways of generating share, asks, and generates from `settle`'s base.
    std::vector<Level> askAndGenerate(FormDialog& dialog,
                                      const std::function<GenerateOptions()>& settle);

    Canvas& canvas_;
    Document& document_;
    BoardView& view_;
    QList<QAction*> actions_;
};

} // namespace popsmith
