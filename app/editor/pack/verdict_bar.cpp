#include "app/editor/pack/verdict_bar.h"

#include "app/editor/icons.h"
#include "app/editor/widgets.h"
#include "app/jobs/wording.h"

namespace popsmith {

VerdictBar::VerdictBar(Document& document, Verdicts& verdicts)
    : document_(document), verdicts_(verdicts), verdict_(plainLabel("live-verdict")),
      details_(plainLabel("live-details")) {
    QFont bold = font();
    bold.setBold(true);
    verdict_->setFont(bold);
    verdict_->setWordWrap(false);
    // A fixed height keeps the board from moving under the pointer as the text changes.
    details_->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 10, 2);
    row->setSpacing(8);
    row->addWidget(icon_);
    row->addWidget(verdict_);
    row->addSpacing(6);
    row->addWidget(details_, 1);
    connect(&verdicts, &Verdicts::changed, this, &VerdictBar::refresh);
    refresh();
}

void VerdictBar::refresh() {
    const Standing* standing = verdicts_.current();
    const Verdict verdict = standing != nullptr ? standing->check.verdict : Verdict::unknown;
    icon_->setPixmap(verdictIcon(verdict).pixmap({20, 20}, devicePixelRatio()));
    verdict_->setText(Labels::of(verdict));
    details_->setText(standing != nullptr ? figures(*standing).join(' ') : tr("Checking..."));
}

QStringList VerdictBar::figures(const Standing& standing) const {
    const Rules& rules = document_.currentLevel().rules;
    QStringList lines;
    if (const auto& end = standing.best.outcome; end && !rules.isEndless()) {
        lines << (standing.best.status == Status::optimal ? tr("Best score %1, proved.")
                                                          : tr("Best score %1 so far."))
                     .arg(end->score);
    }
    if (const auto& end = standing.fewest.outcome) {
        lines << (standing.fewest.status == Status::optimal ? tr("Clears in %1, proved fewest.")
                                                            : tr("Clears in %1 so far."))
                     .arg(Wording::moves(end->moves));
    }
    if (standing.check.verdict == Verdict::winnable && rules.dealsColours()) {
        lines << tr("This needs the right deal.");
    }
    if (!standing.check.problems.empty() && !standing.check.has(ProblemCode::needsDeal)) {
        lines.prepend(Wording::of(standing.check.problems.front()));
    }
    return lines;
}

} // namespace popsmith
