#pragma once

#include <QObject>

namespace popsmith::test {

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintsSolvesAndStepsThroughASquareLevel();
    void paintsAHexLevelByKeyboardAndShootsFromItsQueue();
    void aRuleChangesOnlyItselfAndUndoes();
    void cancelKeepsTheBestLineAndAnEditDropsIt();
    void savesAndOpensThroughTheDialogs();
    void aBadFileIsNamedAndNothingIsLost();
    void aFailedSaveOrACancelledCloseKeepsTheWork();
    void everyStarterLevelCanBeSolved();
};

} // namespace popsmith::test
