#pragma once

#include "app/editor/board/tool.h"
#include "app/render/motion.h"
#include "model/editing/board_model.h"

#include <QAbstractItemView>
#include <QVariantAnimation>

namespace popsmith {

/// Who an overlay belongs to. Later ones are drawn on top.
enum class Layer : std::uint8_t { lenses, openings, selection, step, probe, warning, tool };

/// Shows a board and its overlays at any zoom, and hands mouse and keyboard to a tool.
class BoardView : public QAbstractItemView {
    Q_OBJECT

public:
    explicit BoardView(BoardModel& model, QWidget* parent = nullptr);

    BoardModel& board() const { return model_; }
    const Overlay& overlay(Layer layer) const { return overlays_[static_cast<int>(layer)]; }
    void setOverlay(Layer layer, Overlay overlay);

    /// The tool for the level's own board. It must outlive its use here.
    void setTool(Tool& tool);
    /// Shows another board, and gives `presenter` the input, until `dismiss` or an edit.
    void present(Tool& presenter, Preview preview, Overlay overlay);
    bool isPresenting(const Tool& presenter) const { return presenter_ == &presenter; }
    void dismiss();
    /// Plays in place of the board on show, until it ends or that changes.
    void animate(Motion motion);
    /// Asks the tool again what it would do.
    void refreshPreview();
    /// False if there was no drag to give up.
    bool cancelDrag();

    int cellSize() const { return painter_.layout().cellSize(); }
    void zoomBy(int steps, std::optional<QPointF> about = {});
    void zoomToFit();

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;
    void reveal(Cell cell) { scrollTo(model_.index(cell.row, cell.col), EnsureVisible); }

Q_SIGNALS:
    /// Nothing when the pointer is on no cell.
    void pointedAt(std::optional<popsmith::Cell> cell);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override;
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& index) const override;
    // The tools keep the selection, as a set of cells.
    void setSelection(const QRect& /*rect*/,
                      QItemSelectionModel::SelectionFlags /*flags*/) override {}
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override {
        return {};
    }
    void updateGeometries() override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                     const QList<int>& roles) override;
    void paintEvent(QPaintEvent* event) override;

    // board_view_input.cpp
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Where the board's top left corner is in the viewport.
    QPoint origin() const;
    /// The board, with room for a launcher under a hex one.
    Geometry framedGeometry() const;
    void scrollBy(QPoint distance);
    void followModel();

    Tool* activeTool() const { return presenter_ != nullptr ? presenter_ : tool_; }
    bool isDragging() const { return pointer_ && pointer_->isDown; }
    void pointAt(QPointF position, Qt::KeyboardModifiers modifiers);
    void press(bool erases);
    void release();

    BoardModel& model_;
    BoardPainter painter_;
    /// Nothing while the board is as large as fits.
    std::optional<int> zoom_;
    int shownDepth_ = 0;
    std::array<Overlay, static_cast<int>(Layer::tool) + 1> overlays_;
    std::optional<Motion> motion_;
    QVariantAnimation motionClock_;

    Tool* tool_ = nullptr;
    Tool* presenter_ = nullptr;
    std::optional<Pointer> pointer_;
    std::optional<QPoint> panningFrom_;
    int wheelTurned_ = 0;
    bool usesKeyboard_ = false;
};

} // namespace popsmith
