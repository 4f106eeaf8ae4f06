#pragma once

#include "simulation/trust/proposal.h"

#include <QScrollArea>

class QLabel;

namespace fedprint
{

/// One option's seven pillars in plain words: the score, what it means, and the step that raises it most.
class PillarList : public QScrollArea
{
    Q_OBJECT

public:
    PillarList();

    void describe(const Results& results, const Proposal& proposal);

private:
    struct Entry {
        QLabel* heading;
        QLabel* meaning;
        QLabel* step;
    };

    std::vector<Entry> m_entries;
};

} // namespace fedprint
