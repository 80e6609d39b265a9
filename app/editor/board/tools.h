#pragma once

#include "app/editor/board/canvas.h"
#include "app/editor/board/tool.h"

#include <QCoreApplication>

namespace popsmith {

/// Which cells a tool works on. All of them are on the board.
enum class Reach : std::uint8_t { trail, line, rectangle, group, colour };

/// Paints with the ink, or erases. A trail is painted as it is drawn, and the rest on release.
class PaintTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    PaintTool(Canvas& canvas, Reach reach, bool erases = false)
        : canvas_(canvas), reach_(reach), erases_(erases) {}

    Overlay preview(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool spans() const override { return reach_ == Reach::line || reach_ == Reach::rectangle; }

private:
    Patch patchAt(const Pointer& pointer) const;
    void paint(const Pointer& pointer);

    Canvas& canvas_;
    Reach reach_;
    bool erases_;
};

/// Shift adds to the selection, Ctrl takes away, and the right button clears it.
class SelectTool final : public Tool {
public:
    SelectTool(Canvas& canvas, Reach reach) : canvas_(canvas), reach_(reach) {}

    Overlay preview(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool spans() const override { return reach_ == Reach::rectangle; }

private:
    Canvas& canvas_;
    Reach reach_;
};

class Eyedropper final : public Tool {
public:
    explicit Eyedropper(Canvas& canvas) : canvas_(canvas) {}

    Overlay preview(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    Canvas& canvas_;
};

/// Drags the selection, or with none the group under the pointer.
class MoveTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    explicit MoveTool(Canvas& canvas) : canvas_(canvas) {}

    Overlay preview(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool spans() const override { return true; }

private:
    /// The pieces where they are, and where the drag puts them.
    std::pair<Patch, Patch> carried(const Pointer& pointer) const;

    Canvas& canvas_;
};

/// Paints the stamp. As in Tiled, a drag with the right button picks up a new one.
class StampTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    explicit StampTool(Canvas& canvas) : canvas_(canvas) {}

    Overlay preview(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    Patch patchAt(const Pointer& pointer) const;

    Canvas& canvas_;
};

} // namespace popsmith
