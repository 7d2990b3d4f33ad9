"""Wall seconds that scikit-learn's forest and SVMs take for an ensemble's trainings on every core, as JSON.

usage: learners.py OUTER TABLE.npz...

The first OUTER of ten folds are run, each with three inner folds. The SVMs get their kernels from BLAS.
"""
import json
import sys
import time

import numpy as np
from joblib import Parallel, delayed
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

KERNELS = {
    "svm-lin": lambda a, b: a @ b.T,
    "svm-quad": lambda a, b: (a @ b.T) ** 2,
    "svm-puk": lambda a, b: 1 / (1 + 4 * euclidean_distances(a, b, squared=True)),
}


def predict(learner, train, labels, test):
    if learner == "rf":
        forest = RandomForestClassifier(criterion="entropy", max_features=train.shape[1].bit_length(), random_state=1)
        return forest.fit(train, labels).predict(test)
    scaler = MinMaxScaler().fit(train)
    train, test, kernel = scaler.transform(train), scaler.transform(test), KERNELS[learner]
    return SVC(kernel="precomputed").fit(kernel(train, train), labels).predict(kernel(test, train))


def outer_fold(learner, values, labels, train, test):
    for inside, outside in StratifiedKFold(3).split(train, labels[train]):
        predict(learner, values[train[inside]], labels[train[inside]], values[train[outside]])
    return predict(learner, values[train], labels[train], values[test])


def main(outer, paths):
    tables = [(table["values"], table["labels"]) for table in map(np.load, paths)]
    labels = tables[0][1]
    splits = list(StratifiedKFold(10, shuffle=True, random_state=1).split(labels, labels))[:outer]
    seconds = {}
    with Parallel(-1) as pool:
        # Starts the workers and loads their modules.
        pool(delayed(outer_fold)("svm-lin", *tables[0], *splits[0]) for _ in range(4))
        for learner in ("rf", *KERNELS):
            start = time.perf_counter()
            pool(delayed(outer_fold)(learner, *table, *split) for table in tables for split in splits)
            seconds[learner] = time.perf_counter() - start
    print(json.dumps(seconds))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
