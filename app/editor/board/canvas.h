#pragma once

#include "model/editing/document.h"
#include "model/level/patch.h"

namespace popsmith {

/// What the tools share: the current level's board, the colour, the selection and the stamp.
class Canvas : public QObject {
    Q_OBJECT

public:
    explicit Canvas(Document& document);

    Document& document() const { return document_; }
    const Board& board() const { return document_.currentLevel().board; }
    const Geometry& geometry() const { return board().geometry(); }

    Colour ink() const { return ink_; }
    void setInk(Colour ink);
    void setMirrored(bool mirrored);
    const Patch& stamp() const { return stamp_; }
    void setStamp(Patch stamp);

    /// In reading order.
    const std::vector<Cell>& selection() const { return selection_; }
    /// Cells that are off the board are left out.
    void select(std::vector<Cell> cells);
    /// The selection, or all cells if there is none.
    std::vector<Cell> target() const;

    /// What painting the patch comes to: mirrored if that is on, and kept within the selection.
    Patch asPainted(Patch patch) const;
    /// Paints as one undo step with the rest of the drag.
    void paint(const QString& description, const Patch& patch);
    /// An undo step of its own.
    void setBoard(const QString& description, const Board& board);

Q_SIGNALS:
    void inkChanged(popsmith::Colour ink);
    void selectionChanged();
    /// The tools would now do something else.
    void changed();

private:
    Document& document_;
    Geometry selectedOn_;
    Colour ink_ = colourAt(0);
    bool mirrored_ = false;
    Patch stamp_;
    std::vector<Cell> selection_;
};

} // namespace popsmith
