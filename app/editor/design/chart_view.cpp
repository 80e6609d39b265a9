#include "app/editor/design/chart_view.h"

#include <QMouseEvent>

namespace popsmith {

ChartView::ChartView() {
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    setFont(small);
    setMinimumHeight(9 * fontMetrics().lineSpacing());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setChart(std::optional<Chart> chart) {
    setAccessibleName(chart ? chart->title : QString());
    chart_ = std::move(chart);
    update();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (chart_) {
        QPainter painter(this);
        chart_->paint(painter, rect(), palette().windowText().color());
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (chart_) {
        Q_EMIT clicked(
            chart_->scaleIn(rect(), fontMetrics()).inverted().map(event->position()).x());
    }
}

} // namespace popsmith
