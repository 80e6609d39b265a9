#include "app/editor/shell/notice_bar.h"

#include "app/editor/widgets.h"

namespace popsmith {

NoticeBar::NoticeBar() : text_(plainLabel("notice")) {
    setStyleSheet("QFrame { background: #ffe9a8; color: black }");
    offer_->setObjectName("accept-notice");
    auto* close = new QPushButton(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(text_, 1);
    row->addWidget(offer_);
    row->addWidget(close);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(offer_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(accept_, {})();
    });
    hide();
}

void NoticeBar::post(const QString& text, const QString& offer, std::function<void()> accept) {
    text_->setText(text);
    offer_->setText(offer);
    offer_->setVisible(accept != nullptr);
    accept_ = std::move(accept);
    show();
}

} // namespace popsmith
