#pragma once

#include "app/render/overlay.h"

namespace popsmith {

/// What the mouse, or the keyboard's cursor, is doing on the board. Its cells may be off it.
struct Pointer {
    Cell cell;
    /// As `BoardLayout` measures it.
    QPointF place;
    /// Where the button went down, and the cell before this one; both are `cell` while none is.
    Cell from;
    Cell last;
    bool isDown = false;
    /// The right button, or the Delete key.
    bool erases = false;
    Qt::KeyboardModifiers modifiers;
};

/// Something that takes the board's input.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// What a click here, or the end of this drag, would do.
    virtual Overlay preview(const Pointer& /*pointer*/) { return {}; }
    /// The button has gone down, or moved to another cell.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Whether it works between two cells, for which the keyboard needs two presses.
    virtual bool spans() const { return false; }
    /// For one that shows a board of its own: the view has gone on to something else.
    virtual void dismissed() {}
};

} // namespace popsmith
