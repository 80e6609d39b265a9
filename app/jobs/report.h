#pragma once

#include "model/formats/json_field.h"
#include "solver/design/check.h"

#include <QCoreApplication>

namespace popsmith {

/// One self-contained web page about a pack. Drawing it needs a `QGuiApplication`.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// `pack` must outlive this.
    Report(const Pack& pack, std::vector<int> indices);

    /// Takes in what `solve`, `check` or `analyse` printed for this pack with `--json`. Throws
    /// `InputError`.
    void addResults(std::string_view lines);
    /// Checks and analyses those levels that still lack it.
    void complete(double seconds, const SolveObserver& observer);
    std::string html(const QString& fallbackTitle) const;

private:
    struct Findings {
        std::optional<Verdict> verdict;
        QStringList problems;
        Line moves;
        bool isAnalysed = false;
        std::optional<int> difficulty;
        QStringList figures;
    };

    void add(const Json& result);
    static void addAnalysis(JsonField& result, Findings& findings);
    QString cardOf(int index) const;

    const Pack& pack_;
    std::vector<int> indices_;
    std::vector<Findings> findings_;
};

} // namespace popsmith
