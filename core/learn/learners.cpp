#include "core/learn/learners.h"

#include "core/base/error.h"
#include "core/learn/kernel_ridge.h"
#include "core/learn/naive_bayes.h"
#include "core/learn/neighbours.h"
#include "core/learn/ripper.h"
#include "core/learn/svm.h"
#include "core/learn/tree_learners.h"

#include <QStringList>

namespace bellbird {

const std::vector<Learner>& allLearners() {
    static const std::vector<Learner> learners{
        naiveBayesLearner(),
        euclideanNeighboursLearner(),
        manhattanNeighboursLearner(),

        ripperLearner(),
        c45Learner(),
        repTreeLearner(),
        randomForestLearner(),

        linearSvmLearner(),
        quadraticSvmLearner(),
        pukSvmLearner(),

        kernelRidgeLearner(),
    };
    return learners;
}

const Learner& learnerNamed(const QString& id) {
    QStringList known;
    for (const Learner& learner : allLearners()) {
        if (learner.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0) {
            return learner;
        }
        known << learner.id;
    }
    throw UsageError(Text::tr("there is no learner \"%1\"; the learners are %2").arg(id, known.join(u", ")));
}

} // namespace bellbird
