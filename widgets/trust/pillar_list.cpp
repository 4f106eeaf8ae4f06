#include "widgets/trust/pillar_list.h"

#include "models/base/format.h"
#include "models/trust/pillar_text.h"
#include "models/trust/trust_text.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace fedprint
{

PillarList::PillarList()
{
    setObjectName("trustPillars");
    setAccessibleName(tr("The pillars in plain words"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->setSpacing(1);
    for (const std::size_t pillar : trustPillars()) {
        const Entry& entry = m_entries.emplace_back(Entry{plainLabel({}), plainLabel({}), plainLabel({}, Tone::Muted)});
        const QString id = QString::fromStdString(trustNodes()[pillar].id);
        setHeading(entry.heading);
        entry.meaning->setObjectName(id + QStringLiteral("Meaning"));
        entry.step->setObjectName(id + QStringLiteral("Step"));
        for (QLabel* label : {entry.heading, entry.meaning, entry.step})
            layout->addWidget(label);
        layout->addSpacing(8);
    }
    layout->addStretch();
    setWidget(page);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void PillarList::describe(const Results& results, const Proposal& proposal)
{
    for (std::size_t pillar = 0; pillar < m_entries.size(); ++pillar) {
        const TrustItem& item = proposal.trust.items[trustPillars()[pillar]];
        const Entry& entry = m_entries[pillar];
        entry.heading->setText(tr("%1: %2").arg(QString::fromStdString(item.node->label), formatScore(item)));
        entry.heading->setToolTip(plainToolTip(item.score ? evidenceText(item.evidence, item.untested)
                                                          : QString::fromStdString(item.reason)));
        entry.meaning->setText(pillarMeaning(results, proposal, *item.node));
        entry.step->setText(stepSentence(results, proposal, item.node));
        entry.step->setVisible(!entry.step->text().isEmpty());
    }
}

} // namespace fedprint
