#include "simulation/base/name_key.h"
#include "simulation/base/text.h"
#include "simulation/data/dataset.h"
#include "simulation/data/readers/reading_settings.h"

namespace fedprint
{
namespace
{

/// A sentence about the columns %1, guessed because %2.
std::string guessSentence(const std::string& role)
{
    if (role == labelRole)
        return Text::tr("The column %1 was taken for the label, as %2. training.label_column chooses another.");
    if (role == clientRole)
        return Text::tr("The column %1 was taken for the site, as %2. training.client_column chooses another, and "
                        "training.column_roles makes it a feature.");
    if (role == ignoredRole)
        return Text::tr("Left out, as %2: %1. training.column_roles brings a column back.");
    return Text::tr("Read as %3, as %2: %1. training.column_roles changes that.");
}

} // namespace

std::vector<std::string> DatasetLabels::notes() const
{
    std::vector<std::string> all;
    for (const FactReading& fact : reading.facts) {
        // Whole numbers that are taken for classes are the usual case, and no news.
        if (fact.certainty == Certainty::Guessed && fact.value != "classification")
            all.push_back(fill(Text::tr("%1: %2. That is a guess, which %3 overrules."), fact.label, fact.valueLabel(),
                               fact.key));
    }
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> guessed;
    for (std::size_t index = 0; index < reading.columns.size(); ++index) {
        if (const ColumnReading& column = reading.columns[index]; column.certainty == Certainty::Guessed)
            guessed[{column.role, column.reason}].push_back(column.heading.empty() ? '#' + std::to_string(index + 1)
                                                                                   : '"' + column.heading + '"');
    }
    for (const auto& [guess, headings] : guessed)
        all.push_back(fill(guessSentence(guess.first), someOf(headings, 5), guess.second, guess.first));
    all.insert(all.end(), reading.leftOut.begin(), reading.leftOut.end());
    all.insert(all.end(), remarks.begin(), remarks.end());
    return all;
}

} // namespace fedprint
