#pragma once

#include "widgets/views/chart_panel.h"

class QTimer;

namespace fedprint
{

class LatestTask;
struct FeatureHost;

/// The selected scenario's class mix, client by client, before or after training.
class DataView : public ChartPanel
{
    Q_OBJECT

public:
    explicit DataView(const FeatureHost& host, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void showReading();

    LatestTask* m_task;
    QTimer* m_slowTimer;
    std::string m_dataset; ///< The dataset of the chart that was requested last.
    bool m_working = false;
    bool m_outdated = false; ///< The document changed while that work went on.
};

} // namespace fedprint
