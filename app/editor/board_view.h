#pragma once

#include "app/render/board_layout.h"
#include "model/editing/board_model.h"

#include <QAbstractItemView>
#include <QHash>
#include <QImage>

#include <optional>

namespace popsmith {

/// Shows a board as bubbles or stars, as large as fits, and paints on it by mouse or keyboard.
class BoardView : public QAbstractItemView {
    Q_OBJECT

public:
    explicit BoardView(BoardModel& model, QWidget* parent = nullptr);

    /// What the left button and the space bar paint; `Colour::none` erases.
    void setInk(Colour ink);

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;

Q_SIGNALS:
    /// The designer tried to paint on a preview.
    void editRequested();
    /// An invalid index when the pointer is on no cell.
    void hovered(const QModelIndex& index);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override;
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& index) const override;
    void setSelection(const QRect& /*rect*/,
                      QItemSelectionModel::SelectionFlags /*flags*/) override {}
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override {
        return {};
    }
    void updateGeometries() override;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        Colour colour;
        QPoint reached;
    };

    /// Where the board's top left corner is in the viewport.
    QPoint origin() const;
    /// False if the board on show is not the level's own, which then comes back instead.
    bool beginEditing();
    void extendStroke(QPoint to);
    void hover(const QModelIndex& index);
    const QImage& sprite(Colour colour);
    void paintMark(QPainter& painter, const QRectF& rect, Mark mark) const;

    BoardModel& model_;
    BoardLayout layout_;
    QHash<Colour, QImage> sprites_;
    Colour ink_ = colourAt(0);
    std::optional<Stroke> stroke_;
    QPersistentModelIndex hovered_;
    bool showsCursor_ = false;
};

} // namespace popsmith
