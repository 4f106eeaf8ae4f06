#pragma once

#include "widgets/window/view.h"

class QStackedWidget;

namespace fedprint
{

struct FeatureHost;

/// The Trust tab: the radar, the comparison, the trade-offs, the importance map and the fact sheet.
class TrustView : public View
{
    Q_OBJECT

public:
    explicit TrustView(StudyDocument& document, QWidget* parent = nullptr);

    std::optional<Table> table() const override;
    QWidget* createHeadline() const override;

protected:
    void refresh() override {}
    ChartView* mainChart() const override { return currentPage()->visibleChart(); }

private:
    View* currentPage() const;

    QStackedWidget* m_pages;
};

void addTrustActions(const FeatureHost& host);

} // namespace fedprint
