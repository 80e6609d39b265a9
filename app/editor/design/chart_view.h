#pragma once

#include "app/render/charts.h"

#include <QWidget>

namespace popsmith {

class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    /// Nothing leaves it blank.
    void setChart(std::optional<Chart> chart);

Q_SIGNALS:
    /// The value along the bottom axis.
    void clicked(qreal value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<Chart> chart_;
};

} // namespace popsmith
