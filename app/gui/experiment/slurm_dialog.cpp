#include "app/gui/experiment/slurm_dialog.h"

#include "app/gui/workbench.h"
#include "core/experiment/shard.h"
#include "core/sweep/shell_command.h"
#include "core/sweep/slurm_script.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace bellbird::gui {

using namespace parts;

namespace {

void addField(QFormLayout& form, const QString& name, const QString& help, QWidget* field) {
    field->setAccessibleName(name);
    field->setToolTip(tip(help));
    form.addRow(name, field);
}

QSpinBox* countBox(size_t value, size_t most) {
    auto* box = new QSpinBox;
    box->setRange(1, static_cast<int>(most));
    box->setValue(static_cast<int>(value));
    box->setMaximumWidth(110);
    return box;
}

} // namespace

SlurmDialog::SlurmDialog(Workbench& workbench, const Sweep& sweep, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Write a Slurm script"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(620);
    const ClusterJob usual;
    QSpinBox* shards = countBox(usual.shards, Shard::most);
    QSpinBox* threads = countBox(usual.threads, 4096);
    auto* program = new QLineEdit(toText(commandLineProgram()));
    auto* cache = new QLineEdit(toText(workbench.cache().folder().value_or(Cache::defaultFolder())));
    auto* out = new QLineEdit;
    out->setPlaceholderText(tr("A folder beside the script"));
    auto* form = new QFormLayout;
    addField(*form, tr("Shards"),
             tr("The size of the job array, whose tasks divide the tracks and folds. The script reduces it to the "
                "limit of the cluster."),
             shards);
    addField(*form, tr("Cores for each"), tr("The result does not depend on it."), threads);
    addField(*form, tr("Program"), tr("Where bellbird-cli lies on the cluster."), program);
    addField(*form, tr("Cache"), tr("The folder through which the shards hand on their work."), cache);
    addField(*form, tr("Results"), tr("The folder for the result and the logs. Drop it on the window afterwards."),
             out);
    auto* overwrite = new QCheckBox(tr("Replace a different result (--overwrite)"));
    form->addRow(QString(), overwrite);

    QPushButton* saving = primary(button(tr("Save script…"), [=, this, &workbench] {
        const ClusterJob job{static_cast<size_t>(shards->value()),
                             static_cast<size_t>(threads->value()),
                             typedPath(program->text()),
                             typedPath(cache->text()),
                             typedPath(out->text()),
                             overwrite->isChecked() ? OverwritePolicy::Replace : OverwritePolicy::Refuse};
        if (const auto file =
                askWhereToSave(this, tr("Save the script as"), sweep.base.method, {{tr("Shell script"), "sh"}})) {
            workbench.save(*file, [sweep, job, path = *file] { saveSlurmScript(sweep, job, path); });
            accept();
        }
    }));
    setLayout(column({paragraph(tr("Started with “sh FILE” on the cluster, the script submits job arrays for the "
                                   "extraction and the folds, and a job that assembles the result. Every node must see "
                                   "the data and the paths below."),
                                Tone::Quiet),
                      form, Stretch(), row({Stretch(), button(tr("Cancel"), [this] { reject(); }), saving}, 8)}));
    layout()->setContentsMargins(16, 16, 16, 16);
    resize(minimumWidth(), layout()->totalHeightForWidth(minimumWidth()));
    saving->setDefault(true);
    for (const QLineEdit* needed : {program, cache}) {
        connect(needed, &QLineEdit::textChanged, this,
                [=] { saving->setEnabled(!typedPath(program->text()).empty() && !typedPath(cache->text()).empty()); });
    }
}

} // namespace bellbird::gui
