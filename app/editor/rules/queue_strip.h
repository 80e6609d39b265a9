#pragma once

#include "app/editor/board/canvas.h"
#include "model/editing/queue_model.h"

#include <QListView>

namespace popsmith {

/// The shots as a strip of bubbles: click to paint, drag to reorder, right-click to remove, or
/// type.
class QueueStrip : public QListView {
    Q_OBJECT

public:
    explicit QueueStrip(Canvas& canvas);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowAt(QPoint point) const;
    void goTo(int row);

    Canvas& canvas_;
    QueueModel model_;
    /// The shot under the button, and whether it has been dragged.
    int held_ = -1;
    bool dragged_ = false;
};

} // namespace popsmith
