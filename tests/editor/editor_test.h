#pragma once

#include "tests/editor/editor_driver.h"

namespace popsmith::test {

/// As the only argument: edit, wait for the recovery file, print a line, and go on waiting.
inline constexpr const char* crashArgument = "--edit-until-killed";

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init();

    // tools_test.cpp
    void eachPaintToolIsOneUndoStep_data();
    void eachPaintToolIsOneUndoStep();
    void hoverShowsWhatAToolWillDo();
    void selectionsLimitPaintAndMoveKeepsAHexShape();
    void cutAndPasteGoThroughPlainTextAndStamp();
    void editsThatLosePiecesShowThemFirst();
    void coloursAreSwappedAndFilledAtRandom();
    void everyToolWorksByKeyboard();
    void zoomKeepsTheCellUnderThePointer();
    void lensesShowGroupsReachAndKeystones();

    // pack_test.cpp
    void levelsAreAddedDuplicatedMovedAndDeletedTogether();
    void levelsAreFilteredAndCopiedBetweenWindows();
    void aRuleChangesOnlyItselfAndUndoes();
    void theQueueIsPaintedReorderedAndTyped();
    void theLiveVerdictIsNeverStale();

    // play_test.cpp
    void paintsSolvesAndStepsThroughASquareLevel();
    void cancelKeepsTheBestLineAndAnEditDropsIt();
    void playingScoresHintsAndLeavesTheLevelAlone();
    void aShotIsAimedAndAKeptLineGoesStale();

    // design_test.cpp
    void aProblemLeadsToItsCellsAndItsFix();
    void aRepairIsPreviewedAndIsOneUndoStep();
    void theAnalysisMarksTrapsSuggestsAndSorts();
    void levelsAreGeneratedAndFilledIn();

    // exchange_test.cpp
    void anAmbiguousGridIsAskedAboutAndNeverOverwritten();
    void recordedClicksArePreviewedAndExported();

    // files_test.cpp
    void savesAndOpensThroughTheDialogs();
    void aBadFileIsNamedAndNothingIsLost();
    void aFailedSaveOrACancelledCloseKeepsTheWork();
    void aChangeOnDiskIsNoticedAndNotOverwritten();
    void workIsRecoveredAfterAKill();
    void aChangeOfLanguageKeepsTheWork();
};

} // namespace popsmith::test
