#pragma once

#include <QByteArray>
#include <QList>

#include <random>

namespace fedprint::fixtures
{

/// Patients of four hospitals, with 400, 200, 100 and 100 rows in mixed order. A high marker means ill, except at
/// Delta, whose instrument runs the other way. Each hospital has as many ill as well.
inline QByteArray hospitalTable()
{
    std::mt19937 draw(7);
    const auto noise = [&draw] { return static_cast<double>(draw() % 1000) / 1000 - 0.5; };
    const QList<QByteArray> hospitals{"Alpha", "Beta", "Alpha", "Gamma", "Alpha", "Beta", "Alpha", "Delta"};
    QByteArray table = "patient_id,hospital,age,marker,outcome\n";
    for (int row = 0; row < 800; ++row) {
        const QByteArray& hospital = hospitals[row % 8];
        const bool ill = row / 8 % 2 == 0;
        const double marker = (ill != (hospital == "Delta") ? 1 : -1) + noise();
        table += QByteArray::number(row + 1) + ',' + hospital + ',' + QByteArray::number(qRound(60 + 30 * noise())) +
                 ',' + QByteArray::number(marker) + (ill ? ",ill\n" : ",well\n");
    }
    return table;
}

} // namespace fedprint::fixtures
