name: bellbird-peers
channels: [conda-forge, nodefaults]
dependencies: [python=3.12, librosa, scikit-learn]
