#include "app/editor/board/board_view.h"

#include "app/render/pieces.h"

#include <QPaintEvent>
#include <QScrollBar>

#include <cmath>

namespace popsmith {
namespace {

constexpr int boardMargin = 20;
constexpr int largestFittedCell = 72;
constexpr int largestCell = 160;

} // namespace

BoardView::BoardView(BoardModel& model, QWidget* parent)
    : QAbstractItemView(parent), model_(model), painter_({model.geometry(), 1}, 1) {
    setModel(&model);
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumSize(240, 200);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&model, &BoardModel::modelReset, this, [this] {
        pointer_.reset();
        zoomToFit();
    });
    connect(&model, &BoardModel::shownChanged, this, &BoardView::followModel);
    motionClock_.setStartValue(0);
    motionClock_.setEndValue(1000);
    connect(&motionClock_, &QVariantAnimation::valueChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(&motionClock_, &QVariantAnimation::finished, viewport(), qOverload<>(&QWidget::update));
}

void BoardView::setOverlay(Layer layer, Overlay overlay) {
    Overlay& shown = overlays_[static_cast<int>(layer)];
    viewport()->update(painter_.difference(shown, overlay).translated(origin()));
    shown = std::move(overlay);
}

void BoardView::setTool(Tool& tool) {
    cancelDrag();
    tool_ = &tool;
    refreshPreview();
}

void BoardView::present(Tool& presenter, Preview preview, Overlay overlay) {
    if (presenter_ != &presenter) {
        cancelDrag();
        dismiss();
    }
    presenter_ = &presenter;
    model_.setPreview(std::move(preview));
    setOverlay(Layer::step, std::move(overlay));
}

void BoardView::dismiss() {
    if (model_.isPreviewing()) {
        model_.setPreview({});
    }
}

void BoardView::animate(Motion motion) {
    motionClock_.setDuration(motion.milliseconds());
    motion_ = std::move(motion);
    motionClock_.start();
}

void BoardView::followModel() {
    const bool wasMoving = motionClock_.state() == QAbstractAnimation::Running;
    motionClock_.stop();
    if (std::exchange(shownDepth_, model_.depth()) != model_.depth() || wasMoving) {
        viewport()->update();
    }
    if (!model_.isPreviewing() && presenter_ != nullptr) {
        Tool* presenter = std::exchange(presenter_, nullptr);
        cancelDrag();
        setOverlay(Layer::step, {});
        presenter->dismissed();
    }
    refreshPreview();
}

void BoardView::zoomBy(int steps, std::optional<QPointF> about) {
    const QPointF pivot = about.value_or(viewport()->rect().center());
    const QPointF place = painter_.layout().fromPlaces().inverted().map(pivot - origin());
    const int scaled = qRound(cellSize() * std::pow(1.25, steps));
    zoom_ = std::clamp(scaled == cellSize() ? scaled + steps : scaled, 1, largestCell);
    updateGeometries();
    scrollBy((painter_.layout().fromPlaces().map(place) + origin() - pivot).toPoint());
}

void BoardView::zoomToFit() {
    zoom_.reset();
    updateGeometries();
}

Geometry BoardView::framedGeometry() const {
    const Geometry& geometry = model_.geometry();
    return {geometry.grid(), geometry.width(),
            geometry.height() + (geometry.grid() == Grid::hex ? 1 : 0)};
}

QPoint BoardView::origin() const {
    const QSize spare = (viewport()->size() - BoardLayout(framedGeometry(), cellSize()).size()) / 2;
    return {std::max(spare.width(), boardMargin) - horizontalOffset(),
            std::max(spare.height(), boardMargin) - verticalOffset()};
}

void BoardView::scrollBy(QPoint distance) {
    horizontalScrollBar()->setValue(horizontalOffset() + distance.x());
    verticalScrollBar()->setValue(verticalOffset() + distance.y());
}

QRect BoardView::visualRect(const QModelIndex& index) const {
    return isIndexHidden(index)
               ? QRect()
               : painter_.layout().rectOf({index.row(), index.column()}).translated(origin());
}

QModelIndex BoardView::indexAt(const QPoint& point) const {
    const Cell cell = painter_.layout().cellNear(point - origin());
    return model_.geometry().contains(cell) ? model_.index(cell.row, cell.col) : QModelIndex();
}

void BoardView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (const QRect rect = visualRect(index);
        rect.isValid() && !viewport()->rect().contains(rect)) {
        scrollBy(rect.center() - viewport()->rect().center());
    }
}

int BoardView::horizontalOffset() const {
    return horizontalScrollBar()->value();
}

int BoardView::verticalOffset() const {
    return verticalScrollBar()->value();
}

bool BoardView::isIndexHidden(const QModelIndex& index) const {
    return !model_.geometry().contains({index.row(), index.column()});
}

void BoardView::updateGeometries() {
    const QSize margins(2 * boardMargin, 2 * boardMargin);
    const int fitting =
        BoardLayout::cellSizeToFit(framedGeometry(), maximumViewportSize() - margins);
    const int size = zoom_.value_or(std::clamp(fitting, 1, largestFittedCell));
    painter_ = BoardPainter({model_.geometry(), size}, devicePixelRatio());
    const QSize hidden = BoardLayout(framedGeometry(), size).size() + margins - viewport()->size();
    for (const auto& [bar, range, page] :
         {std::tuple(horizontalScrollBar(), hidden.width(), viewport()->width()),
          std::tuple(verticalScrollBar(), hidden.height(), viewport()->height())}) {
        bar->setRange(0, size <= fitting ? 0 : std::max(0, range));
        bar->setPageStep(page);
        bar->setSingleStep(20);
    }
    viewport()->update();
    QAbstractItemView::updateGeometries();
}

void BoardView::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                            const QList<int>& /*roles*/) {
    const QRect cells(QPoint(topLeft.column(), topLeft.row()),
                      QPoint(bottomRight.column(), bottomRight.row()));
    viewport()->update(painter_.layout().rectAround(cells).translated(origin()));
}

void BoardView::paintEvent(QPaintEvent* event) {
    if (painter_.pixelRatio() != devicePixelRatio()) { // The window is on another screen.
        painter_ = BoardPainter(painter_.layout(), devicePixelRatio());
    }
    QPainter painter(viewport());
    painter.fillRect(event->rect(), fieldColour);
    painter.translate(origin());
    const QRect area = event->rect().translated(-origin());
    if (motion_ && motionClock_.state() == QAbstractAnimation::Running) {
        motion_->paint(painter, painter_, motionClock_.currentTime(), area);
        return;
    }
    painter_.paintBoard(painter, model_.board(), model_.depth(), area);
    for (const Overlay& layer : overlays_) {
        painter_.paintOverlay(painter, layer, area);
    }
    if (usesKeyboard_ && hasFocus() && currentIndex().isValid()) {
        painter.setPen(QPen(Qt::white, 2, Qt::DotLine));
        painter.drawRect(visualRect(currentIndex()).translated(-origin()).adjusted(1, 1, -1, -1));
    }
}

} // namespace popsmith
